#include "graph/rewrites/each.h"

#include <algorithm>

namespace upshade {
namespace {

bool is_lone_relu(const Node& node) {
    const auto* formula = std::get_if<Formula>(&node.operation);
    const auto* clip = formula && formula->terms.size() == 1
                           ? std::get_if<Clip>(&formula->terms[0].operation)
                           : nullptr;
    return clip && clip->is_relu() && node.inputs[0] != Graph::picture;
}

/// The nodes that read the ReLU, if all of them can do without it.
std::vector<Node*> readers_of_pair(Graph& graph, NodeId x, NodeId relu) {
    std::vector<Node*> readers;
    for (Node& node : graph) {
        const auto reads = [&](NodeId id) { return std::ranges::count(node.inputs, id); };
        if (reads(relu) == 0)
            continue;
        if (!node.conv() || node.is_grouped() || reads(relu) != 1 || reads(x) != 1)
            return {};
        readers.push_back(&node);
    }
    return readers;
}

/// a * max(x, 0) + b * x is (a + b) * max(x, 0) - b * max(-x, 0).
void mirror(const Graph& graph, Node& node, NodeId x, NodeId relu) {
    Conv& conv = *node.conv();
    conv.signs.resize(node.inputs.size());
    const int taps = conv.kernel * conv.kernel;
    const auto read_as = [&](NodeId input, int sign) {
        int first_weight = 0;
        std::size_t i = 0;
        for (; node.inputs[i] != input; ++i)
            first_weight += graph[node.inputs[i]].channels * taps;
        node.inputs[i] = x;
        conv.signs[i] = sign;
        return first_weight;
    };
    const int negative = read_as(x, -1);
    const int positive = read_as(relu, 1);
    for (int output = 0; output < conv.outputs; ++output) {
        float* const row = &conv.weight(output, 0, 0, 0);
        for (int i = 0; i < graph[x].channels * taps; ++i) {
            row[positive + i] += row[negative + i];
            row[negative + i] *= -1;
        }
    }
}

} // namespace

Graph rectify_when_read(Graph graph) {
    for (NodeId relu = graph.size() - 1; relu > Graph::picture; --relu) {
        if (!is_lone_relu(graph[relu]))
            continue;
        const NodeId x = graph[relu].inputs[0];
        for (Node* reader : readers_of_pair(graph, x, relu))
            mirror(graph, *reader, x, relu);
    }
    return without_unused(std::move(graph));
}

} // namespace upshade
