#include "shaders/running.h"
#include "support/sketch.h"

#include <algorithm>

using namespace upshade;

namespace {

int count_border_terms(const Network& network, const CompileOptions& options) {
    return static_cast<int>(std::ranges::count_if(
        Compiler(network).plan(Target::mpv, options).problem.graph,
        [](const Node& node) { return node.conv() && node.conv()->border_depth > 0; }));
}

} // namespace

TEST_CASE("folded layers are right up to the border in every portable kernel") {
    const auto [math, kernel, padding, colour] =
        GENERATE(std::tuple{Math::fp16, "literal", Padding::zero, Colour::luma},
                 std::tuple{Math::fp16, "looped", Padding::edge, Colour::rgb},
                 std::tuple{Math::fp32, "direct", Padding::zero, Colour::luma},
                 std::tuple{Math::dp4a, "looped", Padding::zero, Colour::luma},
                 std::tuple{Math::fragment, "literal", Padding::zero, Colour::luma},
                 std::tuple{Math::fragment, "looped", Padding::edge, Colour::luma});
    NEEDS_MODE(math);
    INFO(kernel);
    const Network network =
        test::linear_ends_network(colour, padding, colour == Colour::luma ? 12 : 24);
    CompileOptions options = test::options_for(
        math, {{"arrangement", "3"}, {"kernel", kernel}, {"tile", "8x8"}, {"threads", "32"}});
    options.skip = false;
    options.min_psnr = 0;
    CHECK(count_border_terms(network, options) == 3);
    test::check_against_cpu(network, options);
}

TEST_CASE("border terms reach two pixels in, and every group of channels") {
    NEEDS_MODE(Math::fp16);
    test::Sketch graph(Colour::rgb, GENERATE(Padding::zero, Padding::edge));
    const NodeId wide = graph.conv(graph.prelu(graph.conv(0, 4)), 24);
    const Network network = graph.finish(graph.prelu(graph.conv(wide, 16, 5)), 3, {2});
    CompileOptions options = test::options_for(
        Math::fp16, {{"kernel", "looped"}, {"tile", "8x4"}, {"threads", "32"}, {"rows", "2"}});
    options.skip = false;
    CHECK(count_border_terms(network, options) == 1);
    test::check_against_cpu(network, options);
}

TEST_CASE("a folded stem and a branch from the picture run beside matrices") {
    NEEDS_MODE(Math::matrix);
    const Network network =
        test::linear_ends_network(Colour::luma, GENERATE(Padding::zero, Padding::edge), 8);
    CompileOptions options = test::with_few_matrices(
        Math::matrix,
        {{"schedule", GENERATE("tile", "stream")}, {"arrangement", "2"}, {"fuse", "9"}});
    options.skip = false;
    CHECK(count_border_terms(network, options) == 2);
    test::check_against_cpu(network, options);
}
