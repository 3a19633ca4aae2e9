#include "schedule/plan.h"
#include "shaders/running.h"
#include "support/sketch.h"

#include <algorithm>

using namespace upshade;
using test::check_against_cpu;
using test::random_chain;
using test::Sketch;

#define EVERY_MODE                                                                                 \
    GENERATE(Math::fp32, Math::fp16, Math::dp4a, Math::matrix, Math::matrix_int8, Math::fragment)

namespace {

CompileOptions tiled_options(Math math, Tuning tuning = {}) {
    tuning["schedule"] = "tile";
    return test::with_few_matrices(math, tuning);
}

} // namespace

TEST_CASE("fused chains are exact at the borders for both paddings") {
    const Math math = EVERY_MODE;
    NEEDS_MODE(math);
    const Padding padding = GENERATE(Padding::edge, Padding::zero);
    check_against_cpu(random_chain(1, {.widths = {8, 6, 4}, .padding = padding}),
                      tiled_options(math, {{"fuse", "4"}}));
}

TEST_CASE("feature maps survive the textures between passes") {
    const Math math = EVERY_MODE;
    NEEDS_MODE(math);
    check_against_cpu(random_chain(2, {.widths = {18, 5, 10}, .padding = Padding::zero}),
                      tiled_options(math, {{"fuse", "1"}}));
}

TEST_CASE("any channel count") {
    const Math math = GENERATE(Math::fp16, Math::dp4a, Math::matrix);
    NEEDS_MODE(math);
    const auto widths = GENERATE(std::vector{1, 3, 2}, std::vector{64, 33});
    check_against_cpu(random_chain(3, {.widths = widths}), tiled_options(math));
}

TEST_CASE("a wide layer is cut into steps that each have their own constants") {
    // As a pair it is read twice, rectified both ways.
    const auto [math, pairs] = GENERATE(std::pair{Math::fp16, true}, std::pair{Math::dp4a, false});
    NEEDS_MODE(math);
    Sketch graph(Colour::luma, Padding::zero);
    const NodeId narrow = graph.prelu(graph.conv(0, 4));
    const NodeId wide = graph.op(Affine{test::random_values(graph.random, 138, 0.5F, 1),
                                        test::random_values(graph.random, 138, -0.2F, 0.2F)},
                                 {graph.prelu(graph.conv(narrow, 138, 1))});
    const NodeId joined = graph.op(Concat{}, {wide, pairs ? graph.op(Clip{}, {wide}) : narrow});
    const Network network = graph.finish(joined, 1, {2});
    CompileOptions options = tiled_options(math, {{"kernel", "looped"}});
    options.min_psnr = 0;
    const Plan plan = Compiler(network).plan(Target::mpv, options);
    CHECK(std::ranges::count(plan.problem.graph, 64, &Node::channels) >= 2);
    check_against_cpu(network, options);
}

TEST_CASE("any odd kernel") {
    const Math math = GENERATE(Math::fp16, Math::dp4a, Math::matrix, Math::fragment);
    NEEDS_MODE(math);
    const int kernel = GENERATE(1, 5, 7);
    check_against_cpu(
        random_chain(kernel, {.widths = {6, 4},
                              .kernel = kernel,
                              .padding = kernel == 5 ? Padding::zero : Padding::edge}),
        tiled_options(math));
}

TEST_CASE("negative biases and each colour's own bias are kept") {
    const Math math = EVERY_MODE;
    NEEDS_MODE(math);
    Sketch graph(Colour::rgb, Padding::edge);
    Conv hidden = test::random_conv(graph.random, 8, 8, 3, Padding::edge);
    std::ranges::fill(hidden.bias, -0.1F);
    Conv last = test::random_conv(graph.random, 8, 12, 1, Padding::edge);
    last.bias = {0, 0, 0, 0, 0.1F, 0.1F, 0.1F, 0.1F, -0.08F, -0.08F, -0.08F, -0.08F};
    NodeId node = graph.op(Clip{0, 1}, {graph.conv(0, 8)});
    node = graph.op(last, {graph.op(Clip{0, 1}, {graph.op(hidden, {node})})});
    check_against_cpu(std::move(graph.builder).finish(node, {2, bilinear(2)}), tiled_options(math));
}

TEST_CASE("skips, gates and concats") {
    const Math math = EVERY_MODE;
    NEEDS_MODE(math);
    const char* fuse = GENERATE("1", "3");
    check_against_cpu(test::gated_network(), tiled_options(math, {{"fuse", fuse}}));
}

TEST_CASE("more branches than a pass can bind") {
    const Math math = GENERATE(Math::fp16, Math::fragment);
    NEEDS_MODE(math);
    Sketch graph(Colour::luma, Padding::zero);
    std::vector<NodeId> branches;
    NodeId sum = graph.conv(0, 2, 1);
    while (branches.size() < 11) {
        branches.push_back(graph.conv(0, 2, 1));
        sum = graph.op(Add{}, {sum, branches.back()});
    }
    branches.push_back(graph.op(Affine{{0.2F}}, {sum}));
    check_against_cpu(graph.finish(graph.conv(graph.op(Concat{}, branches), 4, 1), 1, {2}),
                      tiled_options(math, {{"fuse", "1"}, {"tile", "8x8"}}));
}

TEST_CASE("paddings may differ from layer to layer") {
    const Math math = GENERATE(Math::fp16, Math::dp4a, Math::fragment);
    NEEDS_MODE(math);
    Sketch graph(Colour::luma, Padding::edge);
    const NodeId shared = graph.op(Clip{}, {graph.conv(0, 4)});
    const NodeId edge = graph.conv(shared, 4);
    graph.padding = Padding::zero;
    const NodeId joined = graph.op(Concat{}, {edge, graph.conv(shared, 3), 0});
    check_against_cpu(graph.finish(graph.op(Tanh{}, {joined}), 1, {2}),
                      tiled_options(math, {{"fuse", "5"}}));
}

TEST_CASE("every scale, base and colour space") {
    const Math math = GENERATE(Math::fp16, Math::fragment);
    NEEDS_MODE(math);
    const auto [colour, head] =
        GENERATE(std::pair{Colour::luma, OutputStage{1, nearest(1)}},
                 std::pair{Colour::ycbcr, OutputStage{3, lanczos3(3), true}},
                 std::pair{Colour::bgr, OutputStage{2, bicubic(2, -0.75F)}},
                 std::pair{Colour::rgb, OutputStage{4, bilinear(4)}},
                 std::pair{Colour::luma, OutputStage{2, lanczos3(2)}});
    Sketch graph(colour, Padding::edge);
    check_against_cpu(graph.finish(graph.prelu(graph.conv(0, 4)), channel_count(colour), head),
                      tiled_options(math));
}

TEST_CASE("inputs too large for a tile are read from their textures") {
    const Math math = GENERATE(Math::fp16, Math::dp4a, Math::matrix_int8);
    NEEDS_MODE(math);
    const Network network =
        random_chain(4, {.widths = {44, 4}, .kernel = 7, .padding = Padding::zero});
    CompileOptions options = tiled_options(math);
    options.shared_kib = 4;
    CHECK(std::ranges::any_of(
        Compiler(network).plan(Target::mpv, options).passes,
        [](const Pass& pass) { return pass.compute()->tasks[0].kernel == Kernel::direct; }));
    check_against_cpu(network, options);
}

TEST_CASE("a network without a convolution") {
    const Math math = GENERATE(Math::fp16, Math::fragment);
    NEEDS_MODE(math);
    Sketch graph(Colour::rgb, Padding::edge);
    const NodeId result = GENERATE(true, false) ? graph.op(Sigmoid{}, {0}) : 0;
    check_against_cpu(std::move(graph.builder).finish(result, {1}), tiled_options(math));
}

TEST_CASE("tuned kernels") {
    const auto [math, tuning] = GENERATE(
        std::pair{Math::fp16, Tuning{{"kernel", "literal"}, {"sums", "fp32"}}},
        std::pair{Math::fp16, Tuning{{"kernel", "looped"}, {"tile", "12x10"}, {"threads", "64"}}},
        std::pair{Math::fragment, Tuning{{"kernel", "looped"}}},
        std::pair{Math::dp4a, Tuning{{"kernel", "literal"}}},
        std::pair{Math::dp4a, Tuning{{"kernel", "looped"}}},
        std::pair{Math::matrix, Tuning{{"sums", "fp32"}, {"rows", "3"}}});
    NEEDS_MODE(math);
    check_against_cpu(random_chain(5, {.widths = {12, 8}}), tiled_options(math, tuning));
}

TEST_CASE("Winograd's products") {
    const auto [kernel, padding, gpu] =
        GENERATE(std::tuple{"literal", Padding::edge, &amd_profile()},
                 std::tuple{"looped", Padding::zero, &any_profile()},
                 std::tuple{"direct", Padding::zero, &nvidia_profile()});
    NEEDS_MODE(Math::fp16);
    CompileOptions options = tiled_options(
        Math::fp16, {{"winograd", "on"}, {"kernel", kernel}, {"tile", "8x16"}, {"threads", "32"}});
    options.gpu = gpu;
    check_against_cpu(random_chain(6, {.widths = {10, 6}, .padding = padding}), options);
}
