// Networks that unshuffle the picture or run on a margin around it.

#include "read/activations.h"
#include "shaders/running.h"
#include "support/networks.h"

using namespace upshade;
using test::check_against_cpu;
using test::options_for;
using test::random_chain;

TEST_CASE("an unshuffled picture of any size is exact in every mode") {
    const Math math = GENERATE(Math::fp32, Math::fp16, Math::dp4a, Math::matrix, Math::matrix_int8,
                               Math::fragment);
    NEEDS_MODE(math);
    check_against_cpu(random_chain(1, {.colour = math == Math::fp16 ? Colour::rgb : Colour::luma,
                                       .widths = {4},
                                       .padding = Padding::zero,
                                       .input_stage = {.unshuffle = 2}}),
                      options_for(math, {{"fuse", "1"},
                                         {"rows", "2"},
                                         {"kernel", uses_matrices(math) ? "matrix" : "looped"}}));
}

TEST_CASE("a margin is exact with every border and block") {
    const Math math = GENERATE(Math::fp16, Math::fragment);
    NEEDS_MODE(math);
    const InputStage input_stage =
        GENERATE(InputStage{1, 3, Padding::reflect}, InputStage{1, 1, Padding::zero},
                 InputStage{3, 1, Padding::edge}, InputStage{4, 0, Padding::zero});
    INFO("unshuffle " << input_stage.unshuffle << ", margin " << input_stage.margin);
    check_against_cpu(random_chain(2, {.widths = {4, 4},
                                       .scale = input_stage.unshuffle > 1 ? 1 : 2,
                                       .input_stage = input_stage}),
                      options_for(math, {{"fuse", "2"}, {"tile", "8x8"}, {"threads", "64"}}));
}

TEST_CASE("the base of an unshuffled network is the picture itself, enlarged") {
    const Math math = GENERATE(Math::fp16, Math::fragment);
    NEEDS_MODE(math);
    const Resampler base = GENERATE(nearest(2), lanczos3(2), bicubic(2, -0.75F));
    INFO(base.name);
    std::mt19937 random(3);
    NetworkBuilder builder(Colour::luma, 2);
    builder.extend_picture(1, Padding::reflect);
    const NodeId last =
        builder.add("conv", test::random_conv(random, 4, 16, 1, Padding::zero), {0});
    const NodeId detail = builder.add("detail", Affine{{0.1F}}, {last});
    check_against_cpu(std::move(builder).finish(detail, {.base = base}),
                      options_for(math, {{"tile", "8x8"}, {"threads", "64"}}));
}

TEST_CASE("Mish, GELU and slices run as on the CPU") {
    const Math math = GENERATE(Math::fp16, Math::matrix, Math::fragment);
    NEEDS_MODE(math);
    std::mt19937 random(4);
    NetworkBuilder builder(Colour::luma);
    const NodeId wide = builder.add("wide", test::random_conv(random, 1, 7, 3, Padding::edge), {0});
    // Far into both tails.
    const NodeId x = builder.add("gain", Affine{{12}}, {wide});
    const auto part = [&](int first, int count) {
        return builder.add("part", Slice{first, count}, {x});
    };
    const NodeId joined = builder.add(
        "joined", Concat{},
        {add_mish(builder, "mish", part(0, 2)), add_gelu(builder, "gelu", part(2, 2)),
         builder.add("erf", Erf{}, {part(4, 1)}), builder.add("soft", Softplus{}, {part(5, 2)})});
    const NodeId last =
        builder.add("last", test::random_conv(random, 7, 4, 1, Padding::zero), {joined});
    const NodeId result = builder.add("result", Affine{{0.1F}, {0.5F}}, {last});
    check_against_cpu(std::move(builder).finish(result, {}), test::with_few_matrices(math));
}
