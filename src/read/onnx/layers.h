#pragma once

#include "graph/network.h"
#include "read/onnx/borders.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace upshade::onnx {

/// The layers of the network so far, and what its input and output stages will have to know.
class Layers {
public:
    NetworkBuilder builder;
    Borders borders;

    /// `picture` is the input as batch, channels, height and width.
    Layers(Colour colour, const Features& picture);

    /// A node with the listed channels of `node`.
    NodeId select(NodeId node, const std::vector<int>& channels, int depth = 0);

    Features resize(const std::string& name, const Features& features, const Resampler& resampler);

    /// Whether it is the input, at most scaled, shifted and clipped.
    bool is_input_in_other_units(NodeId node) const;
    /// What the head would add in its place, if it can.
    std::optional<Resampler> as_base(NodeId node) const;

    /// `output` is arranged as batch, channels, height and width. A last clip to 0..`white` becomes
    /// the head's.
    Network finish(const Features& output, float white, Metadata metadata) &&;

private:
    /// A resize that mixes pixels. Its node is a convolution, in case that the head cannot take it.
    struct Filtered {
        Resampler resampler;
        Extent extent;
        bool may_be_base = false;
        bool may_be_convolution = false;
    };

    int block_;
    std::map<NodeId, Filtered> filtered_;
};

} // namespace upshade::onnx
