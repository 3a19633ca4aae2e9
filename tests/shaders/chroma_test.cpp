// Networks that make U and V.

#include "graph/synthetic.h"
#include "read/model.h"
#include "shaders/running.h"
#include "support/networks.h"

#include <algorithm>

using namespace upshade;
using test::check_against_cpu;
using test::options_for;
using test::random_chain;

TEST_CASE("a chroma network is exact in every mode") {
    const auto [math, scale, unshuffle] = GENERATE(
        std::tuple{Math::fp32, 2, 1}, std::tuple{Math::fp16, 1, 2}, std::tuple{Math::dp4a, 1, 1},
        std::tuple{Math::matrix, 1, 1}, std::tuple{Math::matrix_int8, 2, 1},
        std::tuple{Math::fragment, 1, 2}, std::tuple{Math::fragment, 2, 1});
    NEEDS_MODE(math);
    check_against_cpu(random_chain(1, {.colour = Colour::chroma,
                                       .widths = {4, 4},
                                       .scale = scale,
                                       .input_stage = {.unshuffle = unshuffle}}),
                      test::with_few_matrices(math, {{"fuse", "2"}}));
}

TEST_CASE("a chroma network's base is of U and V") {
    const Math math = GENERATE(Math::fp16, Math::fragment);
    NEEDS_MODE(math);
    std::mt19937 random(3);
    NetworkBuilder builder(Colour::chroma);
    const NodeId last = builder.add("conv", test::random_conv(random, 3, 8, 1, Padding::zero), {0});
    const NodeId detail = builder.add("detail", Affine{{0.1F}}, {last});
    check_against_cpu(std::move(builder).finish(detail, {.base = bicubic(2, -0.75F)}),
                      options_for(math, {{"tile", "8x8"}, {"threads", "64"}}));
}

TEST_CASE("a built-in chroma model follows both sitings, and keeps grey and flat colour") {
    const Math math = GENERATE(Math::fp16, Math::dp4a, Math::matrix, Math::fragment);
    NEEDS_MODE(math);
    INFO(to_string(math));
    const Network network = load_model("tiny-chroma");
    const auto shader = test::gpu()->load(compile_for_mpv(network, options_for(math)).text);
    Subsampled planes = subsampled(synthetic_picture(3, 45, 38, 1));
    for (const Siting siting : {Siting::left, Siting::centre}) {
        planes.siting = siting;
        CHECK(psnr(shader->restore_chroma(planes), restore_chroma(planes, network)) >=
              required_psnr(math));
    }
    for (const auto [u, v] : {std::pair{128, 128}, {54, 201}}) {
        std::ranges::fill(planes.chroma.plane(0), u / 255.0F);
        std::ranges::fill(planes.chroma.plane(1), v / 255.0F);
        const Image result = shader->restore_chroma(planes);
        for (const auto [plane, level] : {std::pair{0, u}, {1, v}}) {
            const auto [lowest, highest] = std::ranges::minmax(result.plane(plane));
            CHECK(lowest == highest);
            // As near as a texture of halves can hold it.
            CHECK(std::abs(lowest * 255 - level) < 0.07);
        }
    }
}
