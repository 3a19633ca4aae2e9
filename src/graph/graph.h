#pragma once

// The one representation of a network, from the reader to the planner. A node follows its inputs,
// and makes one feature map.

#include "graph/operations.h"

#include <cstdint>
#include <string>

namespace upshade {

using NodeId = int;

struct Node {
    std::string name;
    Operation operation;
    std::vector<NodeId> inputs;
    /// Graph::add works these two out.
    int channels = 0;
    Extent size;

    // Only rewrites set the rest.

    /// How a shader holds the result. For int8 the node computes 0..1, which is stored as
    /// -int8_limit..int8_limit: GPUs clip to 0..1 for free.
    Number storage = Number::half;
    /// The stored number that stands for zero in each channel, unless that is 0 in all.
    std::vector<float> zero_point;
    /// The node that it stood for before `lower`, or 0 if it is new.
    NodeId origin = 0;

    template <typename Kind>
    bool is() const {
        return std::holds_alternative<Kind>(operation);
    }
    const Conv* conv() const { return std::get_if<Conv>(&operation); }
    Conv* conv() { return std::get_if<Conv>(&operation); }
    /// Whether it is a small convolution of the picture itself.
    bool is_stem() const;
    bool is_grouped() const { return conv() && conv()->groups > 1; }
    /// Stems and grouped convolutions. They are little work, so they have kernels that suit any
    /// pass, and fp32 sums come with fp32 products.
    bool is_light() const { return is_stem() || is_grouped(); }
    /// Multiply-accumulates for one pixel of the picture.
    double macs() const;
    bool operator==(const Node&) const = default;
};

/// Whether a convolution of the picture is small enough to be a stem.
bool fits_a_stem(int inputs, std::int64_t weights);

class Graph {
public:
    /// The first node, which every size is relative to.
    static constexpr NodeId picture = 0;

    /// Throws an Error if the operation does not suit its inputs.
    NodeId add(Node node);
    NodeId add(std::string name, Operation operation, std::vector<NodeId> inputs = {}) {
        return add({std::move(name), std::move(operation), std::move(inputs)});
    }

    const std::vector<Node>& nodes() const { return nodes_; }
    int size() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](NodeId id) const { return nodes_.at(id); }
    /// For rewrites that change no shape.
    Node& operator[](NodeId id) { return nodes_.at(id); }
    auto begin() const { return nodes_.begin(); }
    auto end() const { return nodes_.end(); }
    auto begin() { return nodes_.begin(); }
    auto end() { return nodes_.end(); }

    /// For each node, the last that reads it.
    std::vector<NodeId> last_uses() const;
    /// Multiply-accumulates of all convolutions, for one pixel of the picture.
    std::int64_t macs() const;
    /// Whether that happens between layers. A pixel may then depend on all others, or on the
    /// picture's size, so the picture cannot be cut into pieces.
    bool changes_size() const;
    /// How many pixels of the picture away, at most, an output pixel looks, unless it does.
    int reach() const;

    bool operator==(const Graph&) const = default;

private:
    std::vector<Node> nodes_;
};

/// Of a Formula's inputs, and then of its terms.
std::vector<int> operand_channels(const Graph& graph, const Node& formula);

/// For each node, whether `result` depends on it. The picture always counts.
std::vector<bool> needed_for(const std::vector<Node>& nodes, NodeId result);

/// Builds one graph from another, node by node.
struct Rebuilder {
    explicit Rebuilder(Graph from) : old(std::move(from)), made(old.size()) {}

    /// Moves an old node over, to read what its inputs have become.
    NodeId keep(NodeId id);

    Graph old;
    Graph graph;
    /// For each old node, the new one.
    std::vector<NodeId> made;
};

/// Without the nodes that the last does not depend on.
Graph without_unused(Graph graph);

} // namespace upshade
