#pragma once

// A tensor that depends on the picture is a node of the network, seen in some arrangement.
// Reshape, Transpose and DepthToSpace compute nothing: they only change the arrangement. So a
// pixel shuffle is recognised however it is spelled, and elementwise steps can follow it.

#include "network/network.h"
#include "read/onnx/tensor.h"

#include <array>
#include <optional>
#include <vector>

namespace upshade::onnx {

/// Channel c of input pixel (y, x) is element `channels[c] + y * row + x * column` of a tensor.
struct Placement {
    Integers channels;
    std::int64_t row = 0;
    std::int64_t column = 0;
};

/// The size of the picture that the graph is traced with.
struct Extent {
    std::int64_t rows = 0;
    std::int64_t columns = 0;
};

/// What a Pad node added, for a convolution to take over.
struct Margin {
    /// Top, left, bottom and right.
    std::array<std::int64_t, 4> widths{};
    Padding padding = Padding::zero;
};

struct Features {
    NodeId node = NetworkBuilder::input;
    Extent extent;
    Shape shape;
    Placement placement;
    std::optional<Margin> margin;
};

/// The pixel shuffle of a node, as batch, channels, height and width.
Features as_picture(NodeId node, std::int64_t channels, int scale, Extent extent);

/// The inverse of as_picture.
struct Shuffle {
    int channels = 0;
    int scale = 1;
    /// The node's channels, in the order that a Network's head shuffles them.
    std::vector<int> order;
};
std::optional<Shuffle> shuffle_of(const Features& features);

/// Where the elements go if the tensor's axes take other strides.
Placement with_strides(const Features& features, const Integers& strides);
Features transposed(Features features, const Integers& order);

/// The channel of `features` that is at each place of `wanted`, if the two cover the same pixels.
std::optional<std::vector<int>> channels_at(const Features& features, const Placement& wanted);

} // namespace upshade::onnx
