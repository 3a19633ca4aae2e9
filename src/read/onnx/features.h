#pragma once

// A tensor that depends on the picture is a node of the network, seen in some arrangement.
// Reshape, Transpose and DepthToSpace compute nothing: they only change the arrangement. So a
// pixel shuffle is recognised however it is spelled, and elementwise steps can follow it. So is an
// unshuffle, once the picture itself is seen as the shuffle of the network's input.

#include "graph/network.h"
#include "read/onnx/tensor.h"

#include <array>
#include <optional>
#include <vector>

namespace upshade::onnx {

/// Channel c of input pixel (y, x) is element `channels[c] + y * row + x * column` of a tensor.
struct Layout {
    Integers channels;
    std::int64_t row = 0;
    std::int64_t column = 0;
};

/// Rows and columns.
using Sides = std::array<std::int64_t, 2>;

/// The pixels of the network that a tensor covers, as rows and columns. The picture starts at 0.
struct Region {
    Sides sides{};
    Sides start{};

    /// Refuses a region too small to tell an arrangement by.
    Region grown(std::size_t axis, std::int64_t before, std::int64_t after) const;
    auto operator<=>(const Region&) const = default;
};

/// What a Pad node added, until the next node shows what it is for.
struct Margin {
    /// Top, left, bottom and right.
    std::array<std::int64_t, 4> widths{};
    Padding border = Padding::zero;
    /// Of the result, if the widths depend on the picture's size.
    std::optional<Extent> size;
};

/// What a Slice took of one axis, until another takes the same of the other.
struct HalfCrop {
    std::size_t axis = 0;
    Window window;
    Extent size;
};

struct Features {
    NodeId node = NetworkBuilder::input;
    Region region;
    Shape shape;
    Layout layout;
    /// For each axis, how much of its end the graph does not have: a picture of odd size ends
    /// within its last blocks.
    Shape overhang;
    std::optional<Margin> margin;
    std::optional<HalfCrop> half_crop;
    /// Only CastLike asks for it: a network computes in floats, whichever kind the graph has.
    DataType type = DataType::float32;

    /// The shape that the graph sees.
    Shape apparent_shape() const;
    /// As after a global pool. Its layout then has no steps from pixel to pixel.
    bool is_one_pixel() const { return region.sides == Sides{1, 1}; }
};

void require_scale(std::int64_t scale);
void require_whole_blocks(const Features& features);
void require_same_pixels(const Features& a, const Features& b);

/// The pixel shuffle of a node, as batch, channels, height and width.
Features as_picture(NodeId node, std::int64_t channels, int scale, Region region);

/// The inverse of as_picture.
struct Shuffle {
    int channels = 0;
    int scale = 1;
    /// The node's channels, in the order that a Network's head shuffles them.
    std::vector<int> order;
};
std::optional<Shuffle> shuffle_of(const Features& features);
Shuffle require_picture(const Features& features);

/// Where the elements go if the tensor's axes take other strides.
Layout with_strides(const Features& features, const Integers& strides);
Features reshaped(Features features, Shape shape);
Features transposed(Features features, const Integers& order);

/// The element of `constant` that meets each channel.
std::vector<float> per_channel(const Numbers& constant, const Features& features);

/// Its shape if its node had these sides, where that can be told.
std::optional<Shape> shape_with_sides(const Features& features, Sides sides);

/// The channel of `features` that is at each place of `wanted`, if the two cover the same pixels.
std::optional<std::vector<int>> channels_at(const Features& features, const Layout& wanted);

} // namespace upshade::onnx
