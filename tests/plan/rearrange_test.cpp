#include "compile/compile.h"
#include "graph/evaluate.h"
#include "graph/synthetic.h"
#include "numerics/rearrange.h"
#include "numerics/rectifiers.h"
#include "schedule/plan.h"
#include "support/dense_network.h"
#include "support/networks.h"
#include "support/testing.h"

namespace upshade::test {
namespace {

int widest_input(const Network& network) {
    int widest = 0;
    for (const Node& node : network.nodes())
        if (const auto* conv = std::get_if<Conv>(&node.operation))
            widest = std::max(widest, conv->inputs);
    return widest;
}

} // namespace

TEST_CASE("a rearranged network computes the same") {
    const Network network =
        dense_network({4, GENERATE(Padding::zero, Padding::edge), GENERATE(false, true)});
    const Network summed = with_running_sums(network, 1).value();
    const Network by_threes = with_running_sums(network, 3).value();
    const Network mirrored = with_mirrored_pairs(network).value();
    const Image picture = synthetic_picture(1, 17, 12, 1);
    const Network both = with_mirrored_pairs(summed).value();
    const Network carried = with_carried_sums(both, 12).value();
    for (const Network& other : {summed, by_threes, mirrored, both, carried})
        CHECK(psnr(evaluate(other, picture), evaluate(network, picture)) > 110);
    CHECK(widest_input(network) == 32);
    CHECK(widest_input(summed) == 12);
    CHECK(widest_input(by_threes) == 24);
    CHECK_FALSE(with_mirrored_pairs(mirrored));
    CHECK_FALSE(with_carried_sums(both, 11));
}

TEST_CASE("the portable kernels rectify as they read, which takes no step") {
    const Network network = dense_network({4, GENERATE(Padding::zero, Padding::edge)});
    Program program = lower(network, {}, 16);
    rectify_when_read(program);
    CHECK(program.last() == 5);
    const Image picture = synthetic_picture(1, 17, 12, 1);
    const Image result = evaluate_around(network, picture, [&](Image input) {
        return Simulation(program, Arithmetic::fp32, 0).run(std::move(input));
    });
    CHECK(psnr(result, evaluate(network, picture)) > 110);
}

TEST_CASE("on matrices a narrow dense network becomes a plain chain") {
    const Network network = dense_network({.depth = 7});
    const Program program =
        Compiler(network).settle(Target::mpv, {.math = Math::matrix}).proven.program;
    REQUIRE(program.last() == 8);
    for (StepId id = 1; id <= program.last(); ++id)
        CHECK(program[id].inputs == std::vector{id - 1});
}

TEST_CASE("a layer that is read as a pair carries the running sum too") {
    const Network network = dense_network({4, GENERATE(Padding::zero, Padding::edge)});
    const Network carried = with_carried_sums(with_running_sums(network, 1).value(), 8).value();
    const Image picture = synthetic_picture(1, 17, 12, 1);
    CHECK(psnr(evaluate(carried, picture), evaluate(network, picture)) > 110);
    Program program = lower(carried, {}, 16);
    rectify_when_read(program);
    CHECK(program.last() == 5);
}

TEST_CASE("a narrow network takes the smallest matrices that the GPU has") {
    const auto shape_for = [](int width) {
        const Network network = random_chain(1, {.widths = {width, width, width}});
        const CompileOptions options{.math = Math::matrix,
                                     .other_shapes = nvidia_profile().other_half_matrices,
                                     .cores = 40};
        return Compiler(network).settle(Target::mpv, options).machine.shape;
    };
    CHECK(shape_for(8) == MatrixShape{16, 8, 8});
    CHECK(shape_for(32).k == 16);
}

TEST_CASE("an arrangement that the network lacks is refused") {
    CHECK_REFUSED(compile_for_mpv(random_chain(1), {.tuning = {{"arrangement", "2"}}}),
                  "--tune arrangement: this network has only 1");
}

TEST_CASE("a plain chain has no other arrangement") {
    CHECK_FALSE(with_running_sums(random_chain(1), 1));
    CHECK_FALSE(with_mirrored_pairs(random_chain(1)));
}

TEST_CASE("the passes of a dense network hand on a sum, and not every layer") {
    const Network network = dense_network({.depth = 7});
    for (const Math math : {Math::fp16, Math::matrix}) {
        const Plan plan = Compiler(network).plan(Target::mpv, {.math = math});
        for (const Step& step : plan.program().steps)
            CHECK(step.inputs.size() <= 7);
    }
}

} // namespace upshade::test
