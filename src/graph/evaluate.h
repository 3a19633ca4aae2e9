#pragma once

// Plain float evaluation: the definition of a right picture.

#include "graph/graph.h"
#include "graph/image.h"

#include <functional>
#include <map>

namespace upshade {

/// By the names of a graph's Input or Output nodes.
using NamedImages = std::map<std::string, Image>;

/// A graph's evaluation up to some node.
struct Evaluation {
    const Graph& graph;
    const NamedImages& inputs;
    /// Of the nodes so far, for as long as a later one reads them.
    std::vector<Image> values;
};

/// A node's value as it is stored, without any rounding.
Image evaluate_node(const Evaluation& so_far, NodeId id);

/// Takes the place of evaluate_node.
using NodeEvaluator = std::function<Image(const Evaluation& so_far, NodeId id)>;

/// In one piece, on this thread.
NamedImages evaluate_graph(const Graph& graph, const NamedImages& inputs,
                           const NodeEvaluator& evaluator = evaluate_node);

/// The same for a graph with one input and one output.
Image evaluate_graph(const Graph& graph, const Image& picture,
                     const NodeEvaluator& evaluator = evaluate_node);

// The parts of evaluate_node that a simulation shares.

/// An operation of one input takes `x` alone.
Image evaluate_elementwise(const Elementwise& operation, Image x, const Image& y);

/// What a Conv or a Concat reads, end to end. Nothing if that is one input as it is.
std::optional<Image> joined_inputs(const Evaluation& so_far, const Node& node);

/// What stands for zero in each of those channels.
std::vector<float> zero_points(const Graph& graph, const Node& node);

/// What turns a convolution's sums, without their bias, into its result.
std::vector<Elementwise> epilogue_of(const Conv& conv);

/// From what the node computes to what is stored.
Image as_stored(const Node& node, Image value);

} // namespace upshade
