#include "compile/compile.h"
#include "graph/evaluate.h"
#include "graph/rewrites/each.h"
#include "graph/synthetic.h"
#include "support/dense_network.h"
#include "support/networks.h"
#include "support/testing.h"

namespace upshade::test {
namespace {

int widest_input(const Graph& graph) {
    int widest = 0;
    for (const Node& node : graph)
        if (const auto* conv = std::get_if<Conv>(&node.operation))
            widest = std::max(widest, conv->inputs);
    return widest;
}

} // namespace

Graph dense_graph(const DenseShape& shape) {
    return simplify(dense_network(shape).graph());
}

double agreement(const Graph& a, const Graph& b) {
    const Image picture = synthetic_picture(1, 17, 12, 1);
    return psnr(evaluate_graph(a, picture), evaluate_graph(b, picture));
}

/// Those between the input and the output.
int count_steps(const Graph& graph) {
    return graph.size() - 2;
}

TEST_CASE("a rearranged network computes the same") {
    const Graph graph =
        dense_graph({4, GENERATE(Padding::zero, Padding::edge), GENERATE(false, true)});
    const Graph summed = with_running_sums(graph, 1).value();
    const Graph by_threes = with_running_sums(graph, 3).value();
    const Graph mirrored = with_mirrored_pairs(graph).value();
    const Graph both = with_mirrored_pairs(summed).value();
    const Graph carried = with_carried_sums(both, 12).value();
    for (const Graph& other : {summed, by_threes, mirrored, both, carried})
        CHECK(agreement(other, graph) > 110);

    CHECK(widest_input(graph) == 32);
    CHECK(widest_input(summed) == 12);
    CHECK(widest_input(by_threes) == 24);
    CHECK_FALSE(with_mirrored_pairs(mirrored));
    CHECK_FALSE(with_carried_sums(both, 11));
}

TEST_CASE("the portable kernels rectify as they read, which takes no step") {
    const Graph graph = dense_graph({4, GENERATE(Padding::zero, Padding::edge)});
    const Graph steps = lower(graph, {.most_inputs = 16, .signed_inputs = true});
    CHECK(count_steps(steps) == 5);
    CHECK(agreement(steps, graph) > 110);
}

TEST_CASE("on matrices a narrow dense network becomes a plain chain") {
    const Network network = dense_network({.depth = 7});
    const Graph steps = Compiler(network).plan(Target::mpv, {.math = Math::matrix}).problem.graph;
    REQUIRE(count_steps(steps) == 8);
    for (NodeId id = 1; id < steps.size(); ++id)
        CHECK(steps[id].inputs == std::vector{id - 1});
}

TEST_CASE("a layer that is read as a pair carries the running sum too") {
    const Graph graph = dense_graph({4, GENERATE(Padding::zero, Padding::edge)});
    const Graph carried = rearrange(graph, {.running_sums = 1, .carried_channels = 8}).value();
    CHECK(agreement(carried, graph) > 110);
    CHECK(count_steps(lower(carried, {.most_inputs = 16, .signed_inputs = true})) == 5);
}

TEST_CASE("a narrow network takes the smallest matrices that the GPU has") {
    const auto shape_for = [](int width) {
        const Network network = random_chain(1, {.widths = {width, width, width}});
        const CompileOptions options{.math = Math::matrix,
                                     .other_shapes = nvidia_profile().other_half_matrices,
                                     .cores = 40};
        return Compiler(network).plan(Target::mpv, options).machine().shape;
    };
    CHECK(shape_for(8) == MatrixShape{16, 8, 8});
    CHECK(shape_for(32).k == 16);
}

TEST_CASE("an arrangement that the network lacks is refused") {
    CHECK_REFUSED(compile_for_mpv(random_chain(1), {.tuning = {{"arrangement", "2"}}}),
                  "--tune arrangement: this network has only 1");
}

TEST_CASE("a plain chain has no other arrangement") {
    CHECK_FALSE(with_running_sums(simplify(random_chain(1).graph()), 1));
    CHECK_FALSE(with_mirrored_pairs(simplify(random_chain(1).graph())));
}

TEST_CASE("the passes of a dense network hand on a sum, and not every layer") {
    const Network network = dense_network({.depth = 7});
    for (const Math math : {Math::fp16, Math::matrix}) {
        const Plan plan = Compiler(network).plan(Target::mpv, {.math = math});
        for (const Node& step : plan.problem.graph)
            CHECK(step.inputs.size() <= 7);
    }
}

} // namespace upshade::test
