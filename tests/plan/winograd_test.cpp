#include "compile/compile.h"
#include "graph/convolve.h"
#include "graph/synthetic.h"
#include "numerics/winograd.h"
#include "support/networks.h"
#include "support/testing.h"

#include <algorithm>

using namespace upshade;

namespace {

/// A character for each convolution: W with Winograd's products, and - without.
std::string winograd_layers(const Network& network, const CompileOptions& options) {
    std::string layers;
    for (const Node& step : Compiler(network).plan(Target::mpv, options).problem.graph)
        if (step.conv())
            layers += step.conv()->arithmetic.winograd ? 'W' : '-';
    return layers;
}

} // namespace

TEST_CASE("simulated Winograd sums are the convolution's, but for rounding") {
    const int height = GENERATE(1, 6, 7);
    const Padding padding = GENERATE(Padding::edge, Padding::zero);
    std::mt19937 random(1);
    Conv conv = test::random_conv(random, 3, 5, 3, padding);
    std::ranges::fill(conv.bias, 0.0F);
    const Image picture = synthetic_picture(3, 19, height, 1);
    const std::vector zeros{0.25F, 0.0F, -0.5F};
    const double decibels = psnr(winograd_sums(picture, conv, {.zeros = zeros}),
                                 convolve(picture, conv, {.zeros = zeros}));
    CHECK(decibels > 60);
    CHECK(decibels < 90);
}

TEST_CASE("a profile gives Winograd's products to small layers, where rows can be paired") {
    const Network network = test::random_chain(1, {.widths = {8, 8, 40, 8}});
    const GpuProfile* amd = &amd_profile();
    CHECK(winograd_layers(network, {.gpu = amd}) == "-W---");
    CHECK(winograd_layers(network, {.gpu = amd, .tuning = {{"rows", "3"}}}) == "-----");
    CHECK(winograd_layers(network, {.gpu = amd, .tuning = {{"winograd", "off"}}}) == "-----");
    CHECK(winograd_layers(network, {.math = Math::fp32, .gpu = amd}) == "-----");
    CHECK(winograd_layers(network, {.tuning = {{"winograd", "on"}}}) == "-WWW-");
}

TEST_CASE("a layer keeps plain products if Winograd's would lose too much") {
    const std::string layers =
        winograd_layers(test::sensitive_to_stripes(), {.tuning = {{"winograd", "on"}}});
    const std::string inner = layers.substr(1, layers.size() - 2);
    CHECK_CONTAINS(inner, 'W');
    CHECK_CONTAINS(inner, '-');
}
