#include "graph/cpu_enlarger.h"
#include "graph/evaluate.h"
#include "graph/rewrites/rewrites.h"
#include "graph/stages.h"
#include "graph/synthetic.h"
#include "support/networks.h"
#include "support/testing.h"

using namespace upshade;

TEST_CASE("a graph's inputs and outputs go by name, and each value has a size") {
    Graph graph;
    const NodeId fine = graph.add("fine", Input{});
    const NodeId colour = graph.add("colour", Input{{.colour = Colour::rgb}});
    const NodeId blocks = graph.add("blocks", Unshuffle{2},
                                    {graph.add("whole", Extend{2, 0, Padding::edge}, {fine})});
    const NodeId green = graph.add("green", Slice{1, 1}, {colour});
    const NodeId doubled =
        graph.add("doubled", Resize{nearest(2)}, {graph.add("sum", Add{}, {fine, green})});
    graph.add("half", Output{}, {blocks});
    graph.add("twice", Output{}, {doubled});

    CHECK(graph[blocks].channels == 4);
    CHECK(graph[blocks].size.of(3) == 2);
    CHECK(graph[doubled].size.of(3) == 6);
    CHECK_REFUSED(graph.add("mixed", Add{}, {fine, doubled}), "different sizes");
    CHECK_REFUSED(graph.add("uneven", Unshuffle{2}, {fine}), "does not suit");

    NamedImages inputs{{"fine", Image(1, 3, 1)}, {"colour", Image(3, 3, 1)}};
    inputs["fine"].values = {1, 2, 3};
    inputs["colour"].values = {0, 0, 0, 10, 20, 30, 0, 0, 0};
    const NamedImages outputs = evaluate_graph(graph, inputs);
    CHECK(outputs.at("half").values == std::vector<float>{1, 3, 2, 3, 1, 3, 2, 3});
    CHECK(outputs.at("twice").values ==
          std::vector<float>{11, 11, 22, 22, 33, 33, 11, 11, 22, 22, 33, 33});
}

TEST_CASE("fused stages compute what their nodes do, and reach as far") {
    const test::ChainShape shape =
        GENERATE(test::ChainShape{}, test::ChainShape{.colour = Colour::ycbcr, .scale = 3},
                 test::ChainShape{.colour = Colour::bgr, .input_stage = {2, 1, Padding::zero}},
                 test::ChainShape{.scale = 1, .input_stage = {3}},
                 test::ChainShape{.input_stage = {.margin = 2}});
    const Network network = test::random_chain(1, shape);
    const Graph fused = fuse_stages(network.graph());
    CHECK(input_stage(fused) == network.input_stage());
    CHECK(output_stage(fused) == network.output_stage());
    CHECK(fused.reach() == network.graph().reach());
    CHECK(fused.reach() == 4 * shape.input_stage.unshuffle - 1);

    const Image picture = synthetic_picture(channel_count(shape.colour), 13, 7, 1);
    const bool same = expand_stages(fused) == network.graph() &&
                      evaluate_graph(fused, picture) == evaluate(network, picture);
    CHECK(same);
}

TEST_CASE("lowering keeps the picture, however the steps are shaped") {
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::rgb);
    const auto conv = [&](NodeId input, int outputs) {
        return builder.add(
            "conv", test::random_conv(random, builder.channels(input), outputs, 1, Padding::zero),
            {input});
    };
    const NodeId narrow = builder.add("tanh", Tanh{}, {conv(0, 5)});
    const NodeId wide = builder.add("prelu", Prelu{{0.2F}}, {conv(narrow, 150)});
    const NodeId gated = builder.add("gated", Multiply{}, {narrow, conv(wide, 5)});
    const NodeId residual = conv(builder.add("joined", Concat{}, {gated, narrow, 0}), 4);
    const NodeId repeated =
        builder.add("repeated", copying_conv({0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3}, 4), {residual});
    const Network network = std::move(builder).finish(repeated, {2, bilinear(2)});

    const Graph plain = lower(simplify(network.graph()), {9});
    const Graph shaped = lower(simplify(network.graph()), {9}, {}, {true, true});
    // Three steps in place of the wide one, and none to repeat the residual.
    CHECK(shaped.size() == plain.size() + 1);
    const Image picture = synthetic_picture(3, 9, 5, 1);
    for (const Graph& steps : {plain, shaped, lower(simplify(network.graph()), {2})})
        CHECK(psnr(evaluate_graph(steps, picture), evaluate(network, picture)) > 110);
}
