#include "core/error.h"
#include "core/limits.h"
#include "graph/rewrites/each.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace upshade {
namespace {

std::vector<int> counting(int first, int count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

/// Where nodes must be cut. Seam k of a node lies before its channel k. Seams that elementwise
/// nodes, concats and slices line up form a set, and one slice's end cuts all of its set.
class Seams {
public:
    explicit Seams(const std::vector<Node>& nodes) {
        for (const Node& node : nodes)
            first_.push_back(first_.back() + node.channels + 1);
        parent_ = counting(0, first_.back());
        std::vector<int> ends;
        for (NodeId id = 1; id < std::ssize(nodes); ++id) {
            const Node& node = nodes[id];
            if (const auto* slice = std::get_if<Slice>(&node.operation)) {
                line_up(first_[id], first_[node.inputs[0]] + slice->first, node.channels);
                ends.insert(ends.end(), {first_[id], first_[id] + node.channels});
            } else if (node.is<Concat>() || is_per_channel(node.operation)) {
                int seam = first_[id];
                for (const NodeId input : node.inputs) {
                    line_up(seam, first_[input], nodes[input].channels);
                    if (std::holds_alternative<Concat>(node.operation))
                        seam += nodes[input].channels;
                }
            }
        }
        cut_.resize(parent_.size());
        for (const int end : ends)
            cut_[set_of(end)] = true;
    }

    bool is_cut(NodeId node, int channel) { return cut_[set_of(first_[node] + channel)]; }

private:
    int set_of(int seam) {
        while (parent_[seam] != seam)
            seam = parent_[seam] = parent_[parent_[seam]];
        return seam;
    }

    void line_up(int a, int b, int channels) {
        for (int k = 0; k <= channels; ++k) {
            const int set = set_of(b + k);
            parent_[set_of(a + k)] = set;
        }
    }

    std::vector<int> first_{0};
    std::vector<int> parent_;
    std::vector<bool> cut_;
};

class Cutter {
public:
    explicit Cutter(const std::vector<Node>& nodes) : nodes_(nodes), seams_(nodes) {
        graph.add(nodes.front());
        for (NodeId id = 1; id + 1 < std::ssize(nodes); ++id)
            pieces_.push_back(cut(id));
        add(nodes.back().name, nodes.back().operation, {whole(nodes.back().inputs[0])});
    }

    Graph graph;

private:
    NodeId add(const std::string& name, Operation operation, std::vector<NodeId> inputs) {
        if (graph.size() > limits::layers + 1)
            fail("cut at its slices, the network has more than {} layers", limits::layers);
        return graph.add(name, std::move(operation), std::move(inputs));
    }

    NodeId whole(NodeId id) { return joined(id, 0, nodes_[id].channels); }

    std::vector<NodeId> cut(NodeId id) {
        const Node& node = nodes_[id];
        if (const auto* slice = std::get_if<Slice>(&node.operation))
            return pieces_within(node.inputs[0], slice->first, slice->count);
        std::vector<NodeId> pieces;
        if (std::holds_alternative<Concat>(node.operation)) {
            for (const NodeId input : node.inputs)
                pieces.insert(pieces.end(), pieces_[input].begin(), pieces_[input].end());
            return pieces;
        }
        if (!can_pick_channels(node.operation))
            return {add(node.name, node.operation, {whole(node.inputs[0])})};
        const bool convolves = std::holds_alternative<Conv>(node.operation);
        std::vector<NodeId> inputs = node.inputs;
        if (convolves)
            inputs = {whole(node.inputs[0])};
        for (int first = 0, end = 1; end <= node.channels; ++end) {
            if (end < node.channels && !seams_.is_cut(id, end))
                continue;
            const int count = end - first;
            for (std::size_t i = 0; !convolves && i < inputs.size(); ++i)
                inputs[i] = joined(node.inputs[i], first, count);
            pieces.push_back(
                add(name_of(id, first, count), for_channels(node.operation, first, count), inputs));
            first = end;
        }
        return pieces;
    }

    std::vector<NodeId> pieces_within(NodeId id, int first, int count) {
        std::vector<NodeId> pieces;
        int start = 0;
        for (const NodeId piece : pieces_[id]) {
            const int channels = graph[piece].channels;
            const int from = std::max(first, start);
            const int taken = std::min(first + count, start + channels) - from;
            if (taken == channels)
                pieces.push_back(piece);
            else if (taken > 0) // Some nodes cannot be made in pieces.
                pieces.push_back(add(name_of(id, from, taken),
                                     copying_conv(counting(from - start, taken), channels),
                                     {piece}));
            start += channels;
        }
        return pieces;
    }

    NodeId joined(NodeId id, int first, int count) {
        const std::vector<NodeId> pieces = pieces_within(id, first, count);
        return pieces.size() == 1 ? pieces.front()
                                  : add(name_of(id, first, count), Concat{}, pieces);
    }

    std::string name_of(NodeId id, int first, int count) const {
        const Node& node = nodes_[id];
        return count == node.channels ? node.name
                                      : fmt::format("{}[{}:{}]", node.name, first, first + count);
    }

    const std::vector<Node>& nodes_;
    Seams seams_;
    /// For each of `nodes_`, the new nodes that hold its channels, end to end.
    std::vector<std::vector<NodeId>> pieces_{{Graph::picture}};
};

} // namespace

Graph resolve_slices(Graph graph) {
    if (std::ranges::none_of(graph, &Node::is<Slice>))
        return graph;
    return without_unused(Cutter(graph.nodes()).graph);
}

} // namespace upshade
