#pragma once

#include "network/network.h"

#include <map>
#include <string>
#include <vector>

namespace upshade::onnx {

/// The nodes of a network to be. Unlike a NetworkBuilder's they can be looked at again, to reorder
/// their channels at no cost and to move the last of them into the head.
class Draft {
public:
    explicit Draft(Colour colour);

    /// A Prelu or an Affine must list every channel.
    NodeId add(const std::string& name, Operation operation, std::vector<NodeId> inputs);

    /// A node with the listed channels of `node`.
    NodeId select(NodeId node, const std::vector<int>& channels, int depth = 0);
    /// A node whose pixel shuffle is `node` enlarged.
    NodeId resample(const std::string& name, NodeId node, const Resampler& resampler);

    int channels(NodeId node) const { return nodes_[node].channels; }
    /// Whether the head could add it as its base.
    bool is_resampled_input(NodeId node) const;
    /// Whether it is the input, at most scaled and shifted.
    bool is_input_in_other_units(NodeId node) const;

    Network finish(NodeId result, int scale, Metadata metadata) &&;

private:
    Colour colour_;
    std::vector<Node> nodes_;
    std::map<NodeId, Resampler> resampled_;
    std::size_t weight_count_ = 0;
};

} // namespace upshade::onnx
