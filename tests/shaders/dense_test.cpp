#include "schedule/plan.h"
#include "shaders/running.h"
#include "support/dense_network.h"
#include "support/sketch.h"

using namespace upshade;

TEST_CASE("a dense network of rectified pairs runs as on the CPU") {
    const auto [math, kernel, padding] =
        GENERATE(std::tuple{Math::fp16, "literal", Padding::zero},
                 std::tuple{Math::fp32, "looped", Padding::edge},
                 std::tuple{Math::fp16, "direct", Padding::zero},
                 std::tuple{Math::fragment, "literal", Padding::zero},
                 std::tuple{Math::fragment, "looped", Padding::edge},
                 std::tuple{Math::matrix, "matrix", Padding::edge});
    NEEDS_MODE(math);
    INFO(kernel);
    test::check_against_cpu(
        test::dense_network({3, padding}),
        test::options_for(math, {{"kernel", kernel}, {"tile", "16x8"}, {"threads", "64"}}));
}

TEST_CASE("a running sum rides in its layer's cell, and the colours share one residual") {
    NEEDS_MODE(Math::fp16);
    const Network network = test::dense_network({.depth = 4, .colour = Colour::rgb});
    CompileOptions options =
        test::options_for(Math::fp16, {{"arrangement", "7"}, {"tile", "16x8"}, {"threads", "64"}});
    options.gpu = GENERATE(&nvidia_profile(), &any_profile());
    const Plan plan = Compiler(network).plan(Target::mpv, options);
    CHECK(plan.problem[2].channels == 8);
    CHECK(plan.problem[plan.problem.last_step()].channels == 4);
    test::check_against_cpu(network, options);
}

TEST_CASE("pairs are rectified before Winograd's operands are made of them") {
    NEEDS_MODE(Math::fp16);
    test::Sketch graph(Colour::luma, Padding::zero);
    const NodeId x = graph.conv(0, 4);
    const NodeId pair = graph.op(Concat{}, {graph.op(Clip{}, {x}), x});
    const Network network = graph.finish(graph.conv(pair, 6), 1, {2});
    const CompileOptions options =
        test::options_for(Math::fp16, {{"winograd", "on"}, {"tile", "8x8"}, {"threads", "32"}});
    CHECK_CONTAINS(compile_for_mpv(network, options).text, "real4(0.0)) + max(-widen(");
    test::check_against_cpu(network, options);
}
