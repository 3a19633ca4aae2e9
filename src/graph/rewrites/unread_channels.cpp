#include "graph/rewrites/each.h"

#include <algorithm>
#include <utility>

namespace upshade {
namespace {

/// By node and channel.
using ChannelFlags = std::vector<std::vector<bool>>;

bool weighs(const Conv& conv, int output, int input) {
    const int taps = conv.kernel * conv.kernel;
    return std::ranges::any_of(
        std::span(conv.weights).subspan((output * conv.inputs + input) * taps, taps),
        std::identity{});
}

bool keeps_all(const Node& node) {
    return !node.is<Concat>() && !can_pick_channels(node.operation);
}

/// Marks what the node's marked channels need. Elementwise nodes and concats cannot drop channels,
/// so they keep what their inputs do. False if that marks nothing new.
bool spread_needs(const Graph& graph, NodeId id, ChannelFlags& needed) {
    const Node& node = graph[id];
    bool changed = false;
    const auto mark = [&](NodeId of, int channel) {
        changed |= !needed[of][channel];
        needed[of][channel] = true;
    };
    int first = 0;
    for (const NodeId input : node.inputs) {
        for (int c = 0; c < graph[input].channels; ++c) {
            if (keeps_all(node))
                mark(input, c);
            else if (const Conv* conv = node.conv())
                for (int o = 0; o < conv->outputs && !needed[input][c]; ++o) {
                    if (needed[id][o] && weighs(*conv, o, c))
                        mark(input, c);
                }
            else if (needed[id][first + c] || needed[input][c]) {
                mark(input, c);
                mark(id, first + c);
            }
        }
        // No node can be empty.
        if (std::ranges::count(needed[input], true) == 0)
            mark(input, 0);
        first += node.is<Concat>() ? graph[input].channels : 0;
    }
    return changed;
}

std::vector<int> marked(const std::vector<bool>& flags) {
    std::vector<int> channels;
    for (int c = 0; c < std::ssize(flags); ++c)
        if (flags[c])
            channels.push_back(c);
    return channels;
}

void keep_inputs(Conv& conv, const std::vector<int>& inputs) {
    const Conv whole = std::exchange(
        conv,
        {conv.outputs, static_cast<int>(inputs.size()), conv.kernel, conv.padding, {}, conv.bias});
    const int taps = conv.kernel * conv.kernel;
    for (int o = 0; o < conv.outputs; ++o)
        for (const int input : inputs)
            std::copy_n(whole.weights.begin() + (o * whole.inputs + input) * taps, taps,
                        std::back_inserter(conv.weights));
    for (std::size_t i = 0; !whole.input_ranges.empty() && i < inputs.size(); ++i)
        conv.input_ranges.push_back(whole.input_ranges[inputs[i]]);
}

} // namespace

std::optional<Graph> without_unread_channels(const Graph& graph) {
    ChannelFlags needed;
    for (const Node& node : graph)
        needed.emplace_back(node.channels, keeps_all(node));
    for (bool changed = true; std::exchange(changed, false);)
        for (NodeId id = graph.size() - 1; id > Graph::picture; --id)
            changed |= spread_needs(graph, id, needed);
    if (std::ranges::all_of(needed, [](const auto& of) { return !std::ranges::count(of, false); }))
        return std::nullopt;

    Graph result;
    for (NodeId id = 0; id < graph.size(); ++id) {
        Node node = graph[id];
        if (!keeps_all(node))
            node.operation = for_channels(node.operation, marked(needed[id]));
        if (node.conv() && !node.is_grouped())
            keep_inputs(*node.conv(), marked(needed[node.inputs[0]]));
        result.add(std::move(node));
    }
    return result;
}

} // namespace upshade
