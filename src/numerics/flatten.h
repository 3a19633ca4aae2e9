#pragma once

#include "graph/network.h"
#include "numerics/int8/quantise.h"

#include <vector>

namespace upshade {

/// A node of the graph without concats, in which a convolution has several inputs.
struct FlatNode : Node {
    /// Of an int8 convolution.
    std::vector<float> sum_scale;
    /// Of a node whose result is stored as int8.
    std::vector<float> zero_point;
    /// The network's node that it stands for.
    NodeId origin = 0;
};

template <typename Kind>
bool is(const Node& node) {
    return std::holds_alternative<Kind>(node.operation);
}

/// Removes concats and puts a quantiser before each input of an int8 convolution. Where a concat
/// has to exist, or has more than `most_inputs` parts, a convolution copies them together.
std::vector<FlatNode> flatten(const Network& network, const Int8Layers& int8, int most_inputs);

} // namespace upshade
