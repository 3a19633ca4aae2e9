#include "read/onnx/features.h"

#include "core/error.h"
#include "core/limits.h"

#include <algorithm>

namespace upshade::onnx {
namespace {

/// Whether `count` steps of `stride` move along one axis only.
bool within_one_axis(const Shape& shape, std::int64_t stride, std::int64_t count) {
    const Integers strides = row_major_strides(shape);
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        if (stride == 0 ||
            (stride % strides[axis] == 0 && strides[axis] * shape[axis] % (stride * count) == 0))
            return true;
    return false;
}

} // namespace

Region Region::grown(std::size_t axis, std::int64_t before, std::int64_t after) const {
    Region result = *this;
    result.start[axis] -= before;
    result.sides[axis] += before + after;
    if (result.sides[axis] < 2)
        fail("it leaves next to nothing of the picture");
    return result;
}

Shape Features::apparent_shape() const {
    Shape sides = shape;
    std::ranges::transform(shape, overhang, sides.begin(), std::minus{});
    return sides;
}

void require_scale(std::int64_t scale) {
    if (scale > limits::scale)
        fail("it enlarges the picture, or what an unshuffle left of it, to {}x; expected 1x to {}x",
             scale, limits::scale);
}

void require_whole_blocks(const Features& features) {
    if (features.apparent_shape() != features.shape)
        fail("its input can end within a block of the pixel shuffle or unshuffle; expected the Pad "
             "that fills the blocks first, and the crop last");
}

void require_same_pixels(const Features& a, const Features& b) {
    if (a.region != b.region || a.overhang != b.overhang)
        fail("its inputs are different parts of the picture");
}

Features as_picture(NodeId node, std::int64_t channels, int scale, Region region) {
    const std::int64_t height = region.sides[0] * scale;
    const std::int64_t width = region.sides[1] * scale;
    Layout layout{.row = scale * width, .column = scale};
    if (height * width == 1)
        layout = {};
    for (std::int64_t c = 0; c < channels; ++c)
        for (int dy = 0; dy < scale; ++dy)
            for (int dx = 0; dx < scale; ++dx)
                layout.channels.push_back((c * height + dy) * width + dx);
    return {node, region, {1, channels, height, width}, std::move(layout), Shape(4)};
}

std::optional<Shuffle> shuffle_of(const Features& features) {
    const Shape& shape = features.shape;
    const std::int64_t scale = std::max<std::int64_t>(features.layout.column, 1);
    if (shape.size() != 4 || shape[0] != 1 || shape[2] != features.region.sides[0] * scale ||
        shape[3] != features.region.sides[1] * scale)
        return std::nullopt;
    require_scale(scale);
    Shuffle shuffle{static_cast<int>(shape[1]), static_cast<int>(scale)};
    const auto order = channels_at(
        features,
        as_picture(features.node, shuffle.channels, shuffle.scale, features.region).layout);
    if (!order)
        return std::nullopt;
    shuffle.order = *order;
    return shuffle;
}

Shuffle require_picture(const Features& features) {
    std::optional<Shuffle> shuffle = shuffle_of(features);
    if (!shuffle)
        fail("its input is not arranged as batch, channels, height and width");
    return std::move(*shuffle);
}

Layout with_strides(const Features& features, const Integers& strides) {
    const Shape& shape = features.shape;
    Layout layout = features.layout;
    if (!within_one_axis(shape, layout.row, features.region.sides[0]) ||
        !within_one_axis(shape, layout.column, features.region.sides[1]))
        fail("its input has the picture cut into strips or windows; upshade follows that only in a "
             "pixel unshuffle");
    for (std::int64_t& place : layout.channels)
        place = locate(place, shape, strides);
    layout.row = locate(layout.row, shape, strides);
    layout.column = locate(layout.column, shape, strides);
    return layout;
}

Features reshaped(Features features, Shape shape) {
    require_whole_blocks(features);
    features.overhang = Shape(shape.size());
    features.shape = std::move(shape);
    return features;
}

Features transposed(Features features, const Integers& order) {
    const Shape shape = permuted(features.shape, order);
    const Integers result_strides = row_major_strides(shape);
    Integers strides(order.size());
    for (std::size_t axis = 0; axis < order.size(); ++axis)
        strides[order[axis]] = result_strides[axis];
    features.layout = with_strides(features, strides);
    features.shape = shape;
    features.overhang = permuted(features.overhang, order);
    return features;
}

std::vector<float> per_channel(const Numbers& constant, const Features& features) {
    const Layout layout = with_strides(features, broadcast_strides(constant.shape, features.shape));
    if (layout.row != 0 || layout.column != 0)
        fail("its constant of shape {} varies across the picture; expected one value, or one for "
             "each channel",
             shape_text(constant.shape));
    std::vector<float> values;
    for (const std::int64_t index : layout.channels)
        values.push_back(static_cast<float>(constant.values[index]));
    return values;
}

std::optional<Shape> shape_with_sides(const Features& features, Sides sides) {
    Shape shape = features.shape;
    const Integers strides = row_major_strides(shape);
    const Sides& old = features.region.sides;
    for (const int side : {0, 1}) {
        if (sides[side] == old[side])
            continue;
        const std::int64_t step = side == 0 ? features.layout.row : features.layout.column;
        const auto holds_it = [&](std::size_t axis) {
            return strides[axis] <= step &&
                   strides[axis] * features.shape[axis] == step * old[side];
        };
        std::size_t axis = 0;
        while (axis < shape.size() && !holds_it(axis))
            ++axis;
        if (axis == shape.size() || (side == 0 && strides[axis] <= features.layout.column))
            return std::nullopt;
        shape[axis] = shape[axis] / old[side] * sides[side];
    }
    return shape;
}

std::optional<std::vector<int>> channels_at(const Features& features, const Layout& wanted) {
    const Layout& layout = features.layout;
    if (layout.row != wanted.row || layout.column != wanted.column)
        return std::nullopt;
    std::vector<std::pair<std::int64_t, int>> by_place;
    for (const std::int64_t place : layout.channels)
        by_place.emplace_back(place, by_place.size());
    std::ranges::sort(by_place);
    std::vector<int> channels;
    for (const std::int64_t place : wanted.channels) {
        const auto found = std::ranges::lower_bound(by_place, std::pair(place, 0));
        if (found == by_place.end() || found->first != place)
            return std::nullopt;
        channels.push_back(found->second);
    }
    return channels;
}

} // namespace upshade::onnx
