#include "compile/compile.h"
#include "graph/evaluate.h"
#include "graph/rewrites/each.h"
#include "graph/synthetic.h"
#include "read/model.h"
#include "support/sketch.h"
#include "support/testing.h"

#include <algorithm>
#include <cmath>

namespace upshade::test {
namespace {

/// With every fold that it has.
Graph folded(const Network& network) {
    Graph graph = simplify(network.graph());
    for (const Folding folding : {Folding::all, Folding::stems, Folding::plain})
        if (std::optional<Graph> result = rearrange(graph, {folding}))
            return *std::move(result);
    return graph;
}

/// At sizes where one pixel is near several sides, and at one with an inside.
void check_exact(const Network& network, const Graph& graph) {
    for (const auto& [width, height] : {std::pair{1, 1}, {2, 3}, {1, 7}, {4, 2}, {13, 11}}) {
        INFO("at " << width << "x" << height);
        const Image picture = synthetic_picture(channel_count(network.colour()), width, height, 5);
        const Image expected = evaluate_graph(network.graph(), picture);
        const Image result = evaluate_graph(graph, picture);
        float worst = 0;
        for (std::size_t i = 0; i < result.values.size(); ++i)
            worst = std::max(worst, std::abs(result.values[i] - expected.values[i]));
        CHECK(worst < 1e-5F);
    }
}

std::vector<int> windows_of(const Graph& graph) {
    std::vector<int> windows;
    for (const Node& node : graph)
        if (node.conv())
            windows.push_back(node.conv()->kernel);
    return windows;
}

/// Mostly linear, with sums, concats and both paddings.
Network random_linear_network(unsigned seed) {
    Sketch graph(seed % 3 == 0 ? Colour::rgb : Colour::luma, Padding::zero);
    graph.random.seed(seed);
    const auto below = [&](std::size_t count) { return static_cast<int>(graph.random() % count); };
    std::vector<NodeId> nodes{0};
    for (int i = 0; i < 7; ++i) {
        graph.padding = below(2) == 0 ? Padding::zero : Padding::edge;
        const NodeId last = nodes.back();
        const NodeId other = nodes[below(nodes.size())];
        const int channels = graph.builder.channels(last);
        const int kind = below(7);
        nodes.push_back(kind == 0   ? graph.op(Clip{}, {last})
                        : kind == 1 ? graph.op(Affine{{0.7F}, {0.1F}}, {last})
                        : kind == 2 ? graph.op(Concat{}, {last, other})
                        : kind == 3
                            ? graph.op(Add{}, {last, graph.conv(other, channels, 1 + 2 * below(2))})
                            : graph.conv(last, 3 + 7 * below(4), 1 + 2 * below(2)));
    }
    return graph.finish(nodes.back(), seed % 3 == 0 ? 3 : 1, {2});
}

} // namespace

TEST_CASE("two linear layers become one, exactly up to the border, whatever their paddings") {
    Sketch graph(Colour::luma, GENERATE(Padding::zero, Padding::edge));
    const int first = GENERATE(1, 3, 5);
    const NodeId wide = graph.conv(graph.prelu(graph.conv(0, 4)), 32, first);
    graph.padding = GENERATE(Padding::zero, Padding::edge);
    const Network network = graph.finish(wide, 1, {2});
    const Graph result = folded(network);
    CHECK(windows_of(result) == std::vector{3, first + 2});
    check_exact(network, result);
}

TEST_CASE("three linear layers with windows become one") {
    Sketch graph(Colour::luma, GENERATE(Padding::zero, Padding::edge));
    const Network network = graph.finish(graph.conv(graph.conv(0, 12), 12), 1, {2});
    const Graph result = folded(network);
    CHECK(windows_of(result) == std::vector{7});
    check_exact(network, result);
}

TEST_CASE("parallel branches and a skip become one layer that needs no border terms") {
    Sketch graph(Colour::luma, GENERATE(Padding::zero, Padding::edge));
    const NodeId x = graph.prelu(graph.conv(0, 8));
    const NodeId branches = graph.op(Add{}, {graph.conv(x, 8), graph.conv(x, 8, 1)});
    const Network network = graph.finish(graph.prelu(graph.op(Add{}, {branches, x})), 1, {2});
    const Graph result = rearrange(simplify(network.graph()), {Folding::plain}).value();
    CHECK(windows_of(result) == std::vector{3, 3, 3});
    CHECK(std::ranges::none_of(result, &Node::is<Add>));
    check_exact(network, result);
}

TEST_CASE("a skip from a linear layer becomes a branch from the picture") {
    const Network network =
        linear_ends_network(Colour::luma, GENERATE(Padding::zero, Padding::edge), 16);
    const Graph result = folded(network);
    CHECK(windows_of(result) == std::vector{5, 3, 5, 5});
    CHECK(result.macs() == 25 * 16 + 9 * 16 * 16 + 25 * 16 * 4 + 25 * 4);
    check_exact(network, result);

    const Graph for_matrices = rearrange(simplify(network.graph()), {Folding::stems}).value();
    for (const Node& node : for_matrices)
        CHECK((!node.conv() || node.conv()->border_depth == 0 || node.is_stem()));
    check_exact(network, for_matrices);
}

TEST_CASE("layers stay apart where one would take more products, or has its own int8 ranges") {
    Sketch graph(Colour::luma, Padding::edge);
    const NodeId x = graph.prelu(graph.conv(0, 32));
    Conv ranged = random_conv(graph.random, 32, 64, 3, Padding::edge);
    ranged.input_ranges = {1};
    const NodeId inner = GENERATE(false, true) ? graph.op(ranged, {x}) : graph.conv(x, 4, 1);
    const Network network = graph.finish(graph.prelu(graph.conv(inner, 32, 1)), 1, {2});
    CHECK(folded(network) == simplify(network.graph()));
}

TEST_CASE("channels that nothing reads go, back through sums and concats") {
    Sketch graph(Colour::luma, Padding::zero);
    const NodeId first = graph.prelu(graph.conv(0, 6));
    const NodeId sum =
        graph.op(Add{}, {graph.prelu(graph.conv(0, 5)), graph.op(Clip{}, {graph.conv(0, 5)})});
    Conv last = random_conv(graph.random, 11, 4, 3, Padding::zero);
    for (int output = 0; output < 4; ++output)
        for (const int unread : {1, 4, 7})
            std::fill_n(&last.weight(output, unread, 0, 0), 9, 0.0F);
    const NodeId result = graph.op(last, {graph.op(Concat{}, {first, sum})});
    const Network network = std::move(graph.builder).finish(result, {2});
    const Graph fewer = without_unread_channels(simplify(network.graph())).value();
    CHECK(fewer.macs() == 9 * (4 + 4 + 4) + 9 * 8 * 4);
    check_exact(network, fewer);
    CHECK_FALSE(without_unread_channels(fewer));
}

TEST_CASE("random linear networks fold exactly, and still are after lowering") {
    int with_terms = 0;
    for (unsigned seed = 0; seed < 150; ++seed) {
        INFO("seed " << seed);
        const Network network = random_linear_network(seed);
        const Graph result = folded(network);
        CHECK(result.macs() <= network.macs_per_pixel() + 400);
        check_exact(network, lower(result, {.most_inputs = 9, .signed_inputs = true}));
        with_terms += std::ranges::any_of(
            result, [](const Node& node) { return node.conv() && node.conv()->border_depth > 0; });
    }
    CHECK(with_terms > 50);
}

TEST_CASE("the planner folds published networks, and keeps them in fp16") {
    NEEDS_SHARED();
    const auto [file, macs] = GENERATE(std::pair{"cases/shapes/linear_pairs.onnx", 2040},
                                       std::pair{"models/onnx/ArtCNN_C4F32.onnx", 31748});
    const Network network = load_model((shared_dir() / file).string());
    Compiler compiler(network);
    const Compilation compiled =
        *compiler.compile(Target::mpv, {.skip = false}, Compiler::Stage::schedule);
    CHECK(compiled.plan.problem.graph.macs() == macs);
    CHECK(compiled.precision.fp32_share == 0);
    CHECK(compiled.precision.accuracy.rare_psnr >= 55);
}

} // namespace upshade::test
