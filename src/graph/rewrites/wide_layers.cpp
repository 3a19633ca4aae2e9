#include "graph/border_terms.h"
#include "graph/rewrites/each.h"

#include <fmt/format.h>

#include <algorithm>

namespace upshade {
namespace {

/// Wider layers do not fit WebGPU's shared memory in fp32.
constexpr int widest_whole_layer = 128;
/// Whole cells of shared memory, in halves and in bytes.
constexpr int cut_channels = 64;

/// The most steps that can take the place of this one.
int most_cuts(const Graph& graph, NodeId id, int most_inputs) {
    const Node& node = graph[id];
    // The precision check counts on the kernel that reads the picture.
    if (!node.conv() || node.is_grouped() || node.channels <= widest_whole_layer ||
        std::ranges::count(node.inputs, Graph::picture) > 0)
        return 1;
    if (node.conv()->border_depth > 0 || has_reader_with_border_terms(graph, id))
        return 1;
    int most = most_inputs;
    for (const Node& reader : graph)
        if (const int reads = static_cast<int>(std::ranges::count(reader.inputs, id)); reads > 0) {
            const int spare = most_inputs - static_cast<int>(reader.inputs.size());
            most = std::min(most, reader.conv() && !reader.is_grouped() ? 1 + spare / reads : 1);
        }
    return most;
}

Node some_outputs(Node node, int first, int end) {
    node.operation = for_channels(node.operation, first, end - first);
    if (!node.zero_point.empty())
        node.zero_point = {node.zero_point.begin() + first, node.zero_point.begin() + end};
    node.name += fmt::format("[{}:{}]", first, end);
    return node;
}

/// Makes the node read `count` nodes from `id` on, wherever it read `id`.
void read_cuts(Node& node, NodeId id, int count) {
    std::vector<NodeId> inputs;
    std::vector<int> signs;
    for (std::size_t i = 0; i < node.inputs.size(); ++i) {
        const NodeId input = node.inputs[i];
        for (int cut = 0; cut < (input == id ? count : 1); ++cut) {
            inputs.push_back(input > id ? input + count - 1 : input + cut);
            if (node.conv() && !node.conv()->signs.empty())
                signs.push_back(node.conv()->signs[i]);
        }
    }
    node.inputs = inputs;
    if (node.conv())
        node.conv()->signs = signs;
}

Graph with_cut_layer(Graph old, NodeId wide, int most) {
    const int channels = old[wide].channels;
    const int width = (channels + most * cut_channels - 1) / (most * cut_channels) * cut_channels;
    Graph graph;
    for (NodeId id = 0; id < wide; ++id)
        graph.add(std::move(old[id]));
    for (int first = 0; first < channels; first += width)
        graph.add(some_outputs(old[wide], first, std::min(first + width, channels)));
    const int count = graph.size() - wide;
    for (NodeId id = wide + 1; id < old.size(); ++id) {
        read_cuts(old[id], wide, count);
        graph.add(std::move(old[id]));
    }
    return graph;
}

} // namespace

Graph cut_wide_layers(Graph graph, int most_inputs) {
    for (NodeId id = graph.size() - 1; id > Graph::picture; --id)
        if (const int most = most_cuts(graph, id, most_inputs); most > 1)
            graph = with_cut_layer(std::move(graph), id, most);
    return graph;
}

} // namespace upshade
