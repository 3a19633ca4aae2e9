#include "graph/stages.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace upshade {
namespace {

/// Moves `id` on to the node of this kind that reads it, if there is one.
template <typename Kind>
const Kind* follow(const Graph& graph, NodeId& id) {
    const auto reader = std::ranges::find_if(
        graph, [&](const Node& node) { return node.is<Kind>() && node.inputs.front() == id; });
    if (reader == graph.end())
        return nullptr;
    id = static_cast<NodeId>(reader - graph.begin());
    return &std::get<Kind>(reader->operation);
}

/// Moves `id` back to its first input, if it is of this kind.
template <typename Kind>
const Node* peel(const Graph& graph, NodeId& id) {
    return graph[id].is<Kind>() ? &graph[std::exchange(id, graph[id].inputs.front())] : nullptr;
}

} // namespace

Graph expand_stages(Graph graph) {
    const InputStage input = input_stage(graph);
    const OutputStage head = output_stage(graph);
    const Colour outside = works_on_rgb(input.colour) ? Colour::rgb : input.colour;
    Rebuilder rebuilder(std::move(graph));
    const NodeId output = rebuilder.old.size() - 1;
    Graph& result = rebuilder.graph;

    NodeId last = result.add(rebuilder.old[Graph::picture].name, Input{{.colour = outside}});
    const auto then = [&](const Operation& operation) {
        last = result.add(std::string(operation_name(operation)), operation, {last});
    };
    if (input.colour != outside || input.clips)
        then(Convert{outside, input.colour, input.clips});
    const NodeId picture = last;
    if (input != InputStage{.colour = input.colour, .clips = input.clips})
        then(Extend{input.unshuffle, input.margin, input.border});
    if (input.unshuffle > 1)
        then(Unshuffle{input.unshuffle});

    rebuilder.made[Graph::picture] = last;
    for (NodeId id = 1; id < output; ++id)
        rebuilder.keep(id);
    last = rebuilder.made[rebuilder.old[output].inputs.front()];

    then(Shuffle{head.scale * input.unshuffle});
    if (!input.is_plain())
        then(Crop{});
    if (head.base) {
        const NodeId planes =
            input.colour == Colour::chroma ? result.add("chroma", Slice{1, 2}, {picture}) : picture;
        last = result.add("sum", Add{}, {last, result.add("base", Resize{*head.base}, {planes})});
    }
    if (head.clamp)
        then(Clip{0, 1});
    if (input.colour != outside)
        then(Convert{input.colour, outside});
    result.add(rebuilder.old[output].name, Output{}, {last});
    return std::move(result);
}

Graph fuse_stages(Graph graph) {
    InputStage input = input_stage(graph);
    NodeId source = Graph::picture;
    if (const auto* convert = follow<Convert>(graph, source)) {
        input.colour = convert->to;
        input.clips = convert->clips;
    }
    if (const auto* extend = follow<Extend>(graph, source)) {
        input.margin = extend->margin;
        input.border = extend->border;
    }
    if (const auto* unshuffle = follow<Unshuffle>(graph, source))
        input.unshuffle = unshuffle->factor;

    const NodeId output = graph.size() - 1;
    OutputStage head{.scale = graph[output].size.scale};
    NodeId result = graph[output].inputs.front();
    peel<Convert>(graph, result);
    head.clamp = peel<Clip>(graph, result) != nullptr;
    if (const Node* sum = peel<Add>(graph, result))
        head.base = std::get<Resize>(graph[sum->inputs.back()].operation).resampler;
    peel<Crop>(graph, result);
    if (!peel<Shuffle>(graph, result))
        throw std::logic_error("the layers do not end in a shuffle");

    Rebuilder rebuilder(std::move(graph));
    rebuilder.graph.add(rebuilder.old[Graph::picture].name, Input{input});
    for (NodeId id = source + 1; id <= result; ++id)
        rebuilder.keep(id);
    rebuilder.graph.add(rebuilder.old[output].name, Output{head}, {rebuilder.made[result]});
    return std::move(rebuilder.graph);
}

const InputStage& input_stage(const Graph& graph) {
    return std::get<Input>(graph[Graph::picture].operation).stage;
}

const OutputStage& output_stage(const Graph& graph) {
    return std::get<Output>(graph.nodes().back().operation).stage.value();
}

} // namespace upshade
