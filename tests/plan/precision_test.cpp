#include "compile/compile.h"
#include "core/half.h"
#include "graph/synthetic.h"
#include "numerics/test_set.h"
#include "support/networks.h"
#include "support/testing.h"

#include <algorithm>
#include <numeric>
#include <thread>

using namespace upshade;

namespace {

/// Its second hidden layer amplifies the small difference of two nearly equal channels.
Network with_fragile_layer() {
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    const auto conv = [&](int inputs, int outputs) {
        return test::random_conv(random, inputs, outputs, 3, Padding::edge);
    };
    Conv twins = conv(16, 4);
    for (int i = 0; i < 16 * 9; ++i)
        twins.weights[16 * 9 + i] = twins.weights[i] * 1.01F;
    twins.bias[1] = twins.bias[0];
    Conv difference = conv(4, 4);
    for (int o = 0; o < 4; ++o) {
        difference.weight(o, 0, 1, 1) = 20;
        difference.weight(o, 1, 1, 1) = -20;
    }
    NodeId node = builder.add("relu", Clip{}, {builder.add("first", conv(1, 16), {0})});
    node = builder.add("fragile", difference, {builder.add("twins", twins, {node})});
    node = builder.add("weaken", Affine{{0.3F}}, {node});
    return std::move(builder).finish(node, {2, bilinear(2)});
}

/// It multiplies what rounding does to its first layer's nearly equal channels by `gain`.
Network magnifying(float gain) {
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    Conv twins = test::random_conv(random, 1, 2, 3, Padding::edge);
    for (int i = 0; i < 9; ++i)
        twins.weights[9 + i] = twins.weights[i] * (1 + 0.1F / gain);
    twins.bias[1] = twins.bias[0];
    const NodeId first = builder.add("twins", twins, {0});
    const NodeId last =
        builder.add("difference", Conv{1, 2, 1, Padding::edge, {gain, -gain}}, {first});
    return std::move(builder).finish(last, {1, nearest(1)});
}

struct Lowered : CheckedNumerics {
    Graph steps;
};

/// As it was read: folding would multiply these networks' weak spots away.
Lowered lowered(const Network& network, CompileOptions options) {
    options.tuning.emplace("arrangement", "1");
    Compiler compiler(network);
    const Compilation result = *compiler.compile(Target::mpv, options, Compiler::Stage::lower);
    return {*result.checked, result.plan.problem.graph};
}

} // namespace

TEST_CASE("a layer that loses too much stays in fp16, and the report says so") {
    const Network network = with_fragile_layer();
    const Lowered result = lowered(network, {Math::dp4a});
    REQUIRE(result.numerics.int8.size() == 1);
    CHECK(network.layers()[result.numerics.int8.begin()->first].name == "twins");
    CHECK(result.precision.accuracy.hard_psnr >= 42);
    CHECK_CONTAINS(to_string(result.precision),
                   "67% of the work in int8, 1 layer moved back to fp16");
}

TEST_CASE(
    "a higher threshold moves every layer back if need be, and refuses what is then still short") {
    const Network network = test::random_chain(1);
    CHECK(lowered(network, {Math::dp4a}).numerics.int8.size() == 2);
    CHECK(lowered(network, {.math = Math::dp4a, .min_psnr = 70}).numerics.int8.empty());
    CHECK_REFUSED(lowered(network, {.math = Math::dp4a, .min_psnr = 110}), "at least 110 dB");
}

TEST_CASE("only the layers that need them get fp32 sums") {
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    // Large terms that cancel.
    Conv conv = test::random_conv(random, 1, 1, 7, Padding::edge);
    conv.weights.front() += 20;
    conv.weights.back() -= 20;
    const NodeId first = builder.add("cancelling", conv, {0});
    const NodeId last = builder.add("plain", Conv{1, 1, 1, Padding::edge, {0.5F}}, {first});
    const Graph steps = lowered(std::move(builder).finish(last, {1, nearest(1)}), {}).steps;
    CHECK(steps[1].conv()->arithmetic.fp32_sums());
    CHECK_FALSE(steps[2].conv()->arithmetic.fp32_sums());
}

TEST_CASE("only the layers that need them get fp32 products") {
    const Lowered result = lowered(test::with_cancelling_weights(), {});
    CHECK(result.steps[2].conv()->arithmetic.products == Number::single);
    CHECK(result.steps[3].conv()->arithmetic.products == Number::half);
    CHECK(result.precision.accuracy.lowest_psnr() >= 55);
    CHECK(result.precision.fp32_share < 0.5);
    CHECK_CONTAINS(to_string(result.precision), "% of the work in fp32");
}

TEST_CASE("balanced weights are halves, and a window of them keeps its sum") {
    // Rounded one by one, each of the three loses 0.0004.
    const std::vector<float> weights{0, 1.0004F, 0, 1.0004F, 0.01F, 1.0004F, 0, 0, 0};
    NetworkBuilder builder(Colour::luma);
    const NodeId node = builder.add("blur", Conv{1, 1, 3, Padding::edge, weights}, {0});
    const Graph steps = lower(simplify(std::move(builder).finish(node, {1}).graph()), {16},
                              {.floats = Number::half, .balanced_weights = true});
    const std::vector<float>& balanced = steps[1].conv()->weights;
    for (const float weight : balanced)
        CHECK(from_half(to_half(weight)) == weight);
    CHECK(std::abs(std::accumulate(balanced.begin(), balanced.end(), 0.0) - 3.0112) < 1e-5);
}

TEST_CASE("what cannot be made accurate is refused, by its layer's name, unless the threshold is "
          "lowered") {
    const Math math = GENERATE(Math::fp32, Math::fp16, Math::dp4a, Math::matrix);
    CHECK_REFUSED(lowered(magnifying(500), {math}), "layer 'twins' loses too much");
    CHECK(lowered(magnifying(500), {.math = math, .min_psnr = 10}).precision.accuracy.psnr < 45);
}

TEST_CASE("values beyond fp32 are refused") {
    NetworkBuilder builder(Colour::luma);
    NodeId node = 0;
    for (const char* name : {"first", "second", "third"})
        node = builder.add(name, Conv{1, 1, 1, Padding::edge, {1e30F}}, {node});
    CHECK_REFUSED(lowered(std::move(builder).finish(node, {1}), {}), "layer 'second'");
}

TEST_CASE("blocked sums round less than one long sum, and a layer gets them before fp32") {
    const Network network = test::random_chain(1, {.widths = {64, 16}});
    Graph steps = lowered(network, {.tuning = {{"sums", "fp16"}}}).steps;
    const Image picture = synthetic_picture(1, 32, 24, 1);
    const auto accuracy = [&] {
        return psnr(Simulation(steps, 3).run(picture), Simulation(steps, 2).run(picture));
    };
    const double in_one_sum = accuracy();
    steps[2].conv()->arithmetic.accumulation = Accumulation::blocked;
    CHECK(accuracy() > in_one_sum + 3);

    const Graph chosen = lowered(test::sensitive_to_stripes(), {}).steps;
    CHECK(std::ranges::any_of(chosen, [](const Node& step) {
        return step.conv() && step.conv()->arithmetic.blocked_sums();
    }));
}

TEST_CASE("a search of random patterns finds what the usual hard pictures miss") {
    const Network network = test::sensitive_to_rare_patterns();
    const Lowered result = lowered(network, {Math::matrix});
    const Accuracy& accuracy = result.precision.accuracy;
    CHECK(accuracy.rare_psnr >= 53);
    CHECK(accuracy.rare_psnr < accuracy.lowest_psnr() - 2);
    CHECK_CONTAINS(to_string(result.precision), "a few rare patterns fall to");
}

TEST_CASE("a simulation stops once the answer is certain, and goes on to the same accuracy") {
    using numerics::Decided, numerics::PictureId, numerics::Scores, numerics::TestSet;
    const Graph graph = simplify(test::random_chain(1).graph());
    const Progress quiet = ignore_progress;
    TestSet test_set(graph, {}, quiet);
    const Graph steps = lower(graph, {16}, {Number::half});
    const Simulation simulation(steps);
    Scores at_once;
    test_set.score(simulation, at_once, Decided());
    const Accuracy exact = test_set.at_best(at_once);

    Scores in_parts;
    const std::vector<PictureId> decisive = test_set.decisive_pictures(at_once);
    test_set.score(simulation, in_parts, decisive);
    CHECK_FALSE(test_set.is_complete(in_parts));
    CHECK(test_set.at_best(in_parts).reaches(exact));
    CHECK_FALSE(exact.reaches(test_set.at_best(in_parts)));

    // Each core may have begun a picture.
    const std::size_t before = in_parts.size();
    test_set.score(simulation, in_parts, [](const Accuracy&) { return true; });
    CHECK(in_parts.size() <= before + std::max(std::thread::hardware_concurrency(), 1U));

    test_set.score(simulation, in_parts, Decided());
    CHECK(test_set.at_best(in_parts).reaches(exact));
    CHECK(exact.reaches(test_set.at_best(in_parts)));
}

TEST_CASE("each part of the precision check announces itself, and ends") {
    std::map<std::string, std::vector<double>> reports;
    const auto note = [&](std::string_view task, double done) {
        reports[std::string(task)].push_back(done);
    };
    CHECK(choose_numerics(simplify(test::random_chain(1).graph()),
                          {.int8 = true, .min_psnr = 45, .kernels = {16}}, note));
    for (const char* task : {"running the model on test pictures", "measuring the layers' ranges",
                             "checking precision, round 1", "calibrating int8"}) {
        INFO(task);
        REQUIRE(reports[task].size() > 2);
        CHECK(reports[task].front() == 0);
        CHECK(reports[task].back() == 1);
    }
}
