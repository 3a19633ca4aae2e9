#pragma once

#include "graph/network.h"
#include "read/onnx/borders.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace upshade::onnx {

/// A graph is traced with all layers at `one` size if it can be, since such a network runs in
/// pieces and in few passes. Shuffles, padding and crops then move to its two ends. Otherwise each
/// layer has its `own`.
enum class Sizes { one, own };

/// The layers of the network so far, and what its input and output stages will have to know.
class Layers {
public:
    NetworkBuilder builder;
    Borders borders;

    /// `picture` is the input as batch, channels, height and width.
    Layers(Colour colour, const Features& picture, Sizes sizes);

    /// What the graph takes: the picture, or only its U and V.
    NodeId input() const { return input_; }

    bool has_own_sizes() const { return sizes_ == Sizes::own; }
    /// For a node that cannot be read otherwise.
    void require_own_sizes() const;
    /// Of the picture that is traced.
    Sides picture_sides() const { return picture_sides_; }
    Sides sides_of(Extent size, int excess = 0) const;
    /// The pixel shuffle of a node that has its own size.
    Features picture_of(NodeId node, int scale = 1) const;

    /// A node with the listed channels of `node`.
    NodeId select(NodeId node, const std::vector<int>& channels, int depth = 0);

    /// By a whole factor, as a convolution that is shuffled.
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
        Region region;
        bool may_be_base = false;
        bool may_be_convolution = false;
    };

    Slice chroma_planes() const { return {block_ * block_, 2 * block_ * block_}; }
    /// Whether it is the picture, or its U and V.
    bool is_input(NodeId node) const;
    /// Whether it is a sum of channels, or a function of one.
    bool is_channel_statistic(NodeId node) const;

    NodeId input_ = NetworkBuilder::input;
    int block_;
    Sizes sizes_;
    Sides picture_sides_;
    std::map<NodeId, Filtered> filtered_;
};

} // namespace upshade::onnx
