#include "read/onnx/rearranging.h"

#include "core/error.h"
#include "core/limits.h"
#include "read/onnx/sizes.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace upshade::onnx {
namespace {

void require_channels(std::int64_t count) {
    if (count < 1 || count > limits::channels)
        fail("it makes {} channels for each input pixel; expected 1 to {}", count,
             limits::channels);
}

/// Each channel's index along an axis, unless that changes from pixel to pixel.
std::optional<Integers> indices_along(const Features& features, std::size_t axis) {
    Integers along(features.shape.size());
    along[axis] = 1;
    Layout indices = with_strides(features, along);
    if (indices.row != 0 || indices.column != 0)
        return std::nullopt;
    return std::move(indices.channels);
}

/// Element i of the result is element `first + i * step` of a channel axis, wrapping around.
Features taken(Features features, const Range& range, Layers& layers) {
    const std::optional<Integers> indices = indices_along(features, range.axis);
    if (!indices)
        fail("it repeats or skips rows or columns of the picture; expected channels, or a crop");
    const std::int64_t size = features.shape[range.axis];
    require_channels(std::ssize(*indices) / size * range.count);
    std::vector<Integers> takers(size);
    for (std::int64_t i = 0; i < range.count; ++i)
        takers[(range.first + i * range.step) % size].push_back(i);

    Shape shape = features.shape;
    shape[range.axis] = range.count;
    Integers strides = row_major_strides(shape);
    const std::int64_t stride = std::exchange(strides[range.axis], 0);
    features.layout = with_strides(features, strides);
    features.shape = shape;
    const Integers places = std::exchange(features.layout.channels, {});
    std::vector<int> sources;
    for (int c = 0; c < std::ssize(places); ++c)
        for (const std::int64_t i : takers[(*indices)[c]]) {
            features.layout.channels.push_back(places[c] + i * stride);
            sources.push_back(c);
        }
    features.node = layers.select(features.node, sources);
    return features;
}

Features within(const Features& features, const Range& range, Layers& layers) {
    const std::int64_t size = features.apparent_shape()[range.axis];
    if (range.step == 1 && range.count == size)
        return features;
    if (range.step == 1 && range.axis >= 2 && !layers.has_own_sizes() &&
        !indices_along(features, range.axis))
        return cropped(features, range.axis, range.first, size - range.first - range.count);
    return taken(features, range, layers);
}

/// What entry `index` of a Slice takes of a picture's rows or columns.
HalfCrop crop_asked(const Call& call, std::size_t index, const Layers& layers) {
    const Range range = sliced(call)[index];
    if (range.step < 1 || range.step > limits::pool_window || range.count < 1)
        fail("it flips the picture, or leaves next to nothing of it");
    const auto axis = static_cast<int>(range.axis - 2);
    const auto first = static_cast<int>(range.first);
    const Window window{1, static_cast<int>(range.step), -first};
    if (call.for_larger_picture)
        return {range.axis, window, size_asked(call, layers, axis, [&](const Call& larger) {
                    const Range its = sliced(larger)[index];
                    if (its.first != first)
                        fail("where it starts depends on the picture's size; expected a constant");
                    return its.count;
                })};
    const Extent whole = size_of(call.features(0), layers);
    const std::int64_t side = call.shape(0)[range.axis];
    const auto after =
        static_cast<int>(side - first - std::min(range.count * range.step, side - first));
    const Extent size = Window{1, window.stride, -first, -after}.places(whole);
    return {range.axis, window,
            after == 0 || range.step > 1 ? size
                                         : known_size(layers, axis, range.count).value_or(size)};
}

Features with_crop(const std::string& name, Features features, const HalfCrop& crop,
                   Layers& layers) {
    const bool moves = crop.window != Window{};
    if (!moves && crop.size == size_of(features, layers))
        return features;
    const std::optional<HalfCrop> other = std::exchange(features.half_crop, std::nullopt);
    if (!other) {
        features.half_crop = crop;
        return features;
    }
    if (other->axis == crop.axis || other->window != crop.window || other->size != crop.size)
        fail("it crops the height and the width in different ways; expected the same");
    if (moves)
        return gather(name, features, Unfold{crop.window, Padding::edge}, crop.size, layers);
    // As much as can be of a shuffle is left to the output stage.
    const int scale =
        std::gcd(require_picture(features).scale, std::gcd(crop.size.scale, crop.size.extra));
    return rebased(name, features, crop.size.divided(scale), scale, layers);
}

/// Top, left, bottom and right.
std::array<std::int64_t, 4> pad_widths(const Call& call) {
    const Integers listed = call.list("pads", 1);
    const Integers axes = call.list("axes", 3, {0, 1, 2, 3});
    if (call.shape(0).size() != 4 || listed.size() != 2 * axes.size())
        fail("it has {} pads for {} axes; expected a picture, and two for each axis", listed.size(),
             call.shape(0).size());
    Integers pads(8);
    for (std::size_t i = 0; i < listed.size(); ++i)
        pads[axis_index(axes[i % axes.size()], 4) + i / axes.size() * 4] = listed[i];
    if (pads[0] != 0 || pads[1] != 0 || pads[4] != 0 || pads[5] != 0)
        fail("its pads are {}; expected only the height and the width to change", shape_text(pads));
    return {pads[2], pads[3], pads[6], pads[7]};
}

Extent padded_size(const Call& call, const Layers& layers) {
    const auto usual = pad_widths(call);
    return size_asked(call, layers, [&](const Call& larger) {
        const auto [top, left, bottom, right] = pad_widths(larger);
        if (top != usual[0] || left != usual[1])
            fail("what it adds above or on the left depends on the picture's size; expected a "
                 "constant");
        return Sides{top + larger.shape(0)[2] + bottom, left + larger.shape(0)[3] + right};
    });
}

std::int64_t block_size(const Call& call) {
    const std::int64_t block = call.integer("blocksize", 0);
    if (block < 1)
        fail("its blocksize is {}; expected 1 or more", block);
    return block;
}

} // namespace

Features concat(const Call& call, Layers& layers) {
    const auto [axis, shape] = joined(call);
    const Integers strides = row_major_strides(shape);
    std::vector<Features> pieces;
    pieces.reserve(call.inputs.size());
    for (std::size_t index = 0; index < call.inputs.size(); ++index)
        pieces.push_back(call.features(index));
    pieces = aligned(call.node.name, std::move(pieces), layers);
    Features result = pieces.front();
    result.layout = with_strides(result, strides);
    result.layout.channels.clear();
    result.shape = shape;
    std::vector<NodeId> nodes;
    std::int64_t start = 0;
    for (const Features& piece : pieces) {
        const Layout layout = with_strides(piece, strides);
        if (!indices_along(piece, axis) || layout.row != result.layout.row ||
            layout.column != result.layout.column)
            fail("it joins along axis {}; expected the channels of pictures of one size", axis);
        require_same_pixels(result, piece);
        for (const std::int64_t place : layout.channels)
            result.layout.channels.push_back(start + place);
        require_channels(std::ssize(result.layout.channels));
        nodes.push_back(piece.node);
        start += piece.shape[axis] * strides[axis];
    }
    if (nodes.size() > 1)
        result.node = layers.builder.add(call.node.name, Concat{}, nodes);
    return result;
}

Features depth_to_space(const Call& call, Layers& layers) {
    const std::int64_t block = block_size(call);
    const Features features =
        layers.has_own_sizes() && block * require_picture(call.features(0)).scale > limits::scale
            ? at_own_size(call.node.name, call.features(0), layers)
            : call.features(0);
    const Shuffle input = require_picture(features);
    require_scale(block * input.scale);
    if (input.channels % (block * block) != 0)
        fail("{0} channels do not fill blocks of {1}x{1}", input.channels, block);
    const std::int64_t channels = input.channels / (block * block);
    const std::int64_t height = features.shape[2];
    const std::int64_t width = features.shape[3];
    const std::string mode = call.word("mode", "DCR");
    if (mode != "CRD" && mode != "DCR")
        fail("its mode is '{}'; expected CRD or DCR", mode);
    return reshaped(mode == "CRD"
                        ? transposed(reshaped(features, {1, channels, block, block, height, width}),
                                     {0, 1, 4, 2, 5, 3})
                        : transposed(reshaped(features, {1, block, block, channels, height, width}),
                                     {0, 3, 4, 1, 5, 2}),
                    {1, channels, height * block, width * block});
}

Features space_to_depth(const Call& call, Layers&) {
    const Features& features = call.features(0);
    // blocks_needed has seen that it is a picture, which may by now be in blocks beyond any scale.
    const std::int64_t channels = features.shape[1];
    const std::int64_t block = block_size(call);
    const std::int64_t height = features.shape[2] / block;
    const std::int64_t width = features.shape[3] / block;
    return reshaped(transposed(reshaped(features, {1, channels, height, block, width, block}),
                               {0, 3, 5, 1, 2, 4}),
                    {1, channels * block * block, height, width});
}

Features slice(const Call& call, Layers& layers) {
    Features features = call.features(0);
    const std::vector<Range> ranges = sliced(call);
    for (std::size_t index = 0; index < ranges.size(); ++index)
        features =
            layers.has_own_sizes() && ranges[index].axis >= 2 && shuffle_of(features)
                ? with_crop(call.node.name, features, crop_asked(call, index, layers), layers)
                : within(features, ranges[index], layers);
    return features;
}

Features split(const Call& call, Layers& layers) {
    const Features& features = call.features(0);
    const std::size_t axis = axis_index(call.integer("axis", 0), features.shape.size());
    const std::int64_t size = features.apparent_shape()[axis];
    const std::int64_t parts = std::ssize(call.node.outputs);
    Integers equal(parts, (size + parts - 1) / parts);
    equal.back() = size - equal.front() * (parts - 1);
    const Integers sizes = call.list("split", 1, equal);
    if (std::ssize(sizes) != parts || std::ranges::min(sizes) < 1 ||
        std::reduce(sizes.begin(), sizes.end()) != size)
        fail("its {} outputs do not divide axis {} among them", parts, axis);
    return within(
        features,
        {axis, std::reduce(sizes.begin(), sizes.begin() + call.output), sizes[call.output]},
        layers);
}

Features tile(const Call& call, Layers& layers) {
    Features features = call.features(0);
    const Integers repeats = call.weights(1).integers();
    if (repeats.size() != features.shape.size())
        fail("expected a count for each of {} axes, found {}", features.shape.size(),
             repeats.size());
    for (std::size_t axis = 0; axis < repeats.size(); ++axis) {
        require_channels(repeats[axis]);
        if (repeats[axis] > 1)
            features = taken(features, {axis, 0, features.shape[axis] * repeats[axis]}, layers);
    }
    return features;
}

Features pad(const Call& call, Layers& layers) {
    Features features = call.features(0);
    Margin margin{pad_widths(call)};
    const auto [top, left, bottom, right] = margin.widths;
    if (layers.has_own_sizes() && call.has(1) && call.constant(1).follows_size)
        margin.size = padded_size(call, layers);
    if (margin.widths == Margin{}.widths &&
        (!margin.size || margin.size == size_of(features, layers)))
        return features;
    if (!layers.has_own_sizes() && std::ranges::max(margin.widths) <= 0)
        return cropped(cropped(features, 2, -top, -bottom), 3, -left, -right);
    if (std::ranges::min(margin.widths) < 0)
        layers.require_own_sizes();
    const std::string mode = call.word("mode", "constant");
    const float filling = call.has(2) ? call.scalar(2) : call.number("value", 0);
    const auto border = parse_padding(mode == "constant" && filling == 0 ? "zero" : mode);
    if (!border)
        fail("it pads in mode '{}' with {}; expected zeros, 'edge' or 'reflect'", mode, filling);
    margin.border = *border;
    features.margin = margin;
    return features;
}

Features with_margin(const std::string& name, Features features, Layers& layers) {
    const bool of_picture = features.margin.value().border == Padding::zero
                                ? features.node == layers.input()
                                : layers.is_input_in_other_units(features.node);
    if (of_picture && !layers.has_own_sizes())
        return layers.borders.extended(features);
    const Margin margin = std::exchange(features.margin, std::nullopt).value();
    const auto [top, left, bottom, right] = margin.widths;
    if (top != left || (!margin.size && bottom != right))
        fail(
            "it follows a Pad that treats the height and the width differently; expected the same");
    if (std::max(std::abs(top), std::abs(bottom)) > limits::margin * limits::scale)
        fail("the Pad before it adds more than the limit of {} pixels to a side",
             limits::margin * limits::scale);
    const Extent size =
        margin.size ? *margin.size : size_of(features, layers).plus(static_cast<int>(top + bottom));
    return gather(name, features, Unfold{{.before = static_cast<int>(top)}, margin.border}, size,
                  layers);
}

Features spread(Features features, const Shape& other, Layers& layers) {
    const Shape shape = broadcast(features.shape, other);
    if (shape.size() > features.shape.size()) {
        Shape longer = features.shape;
        longer.insert(longer.begin(), shape.size() - longer.size(), 1);
        features = reshaped(features, longer);
    }
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        if (shape[axis] != features.shape[axis])
            features = taken(features, {axis, 0, shape[axis]}, layers);
    return features;
}

std::int64_t blocks_needed(const Call& call) {
    if (call.node.type == "SpaceToDepth") {
        const std::int64_t block = block_size(call);
        return block / std::gcd(block, require_picture(call.features(0)).scale);
    }
    if (call.node.type != "Transpose" || call.features(0).is_one_pixel())
        return 1;
    const Features& features = call.features(0);
    const Integers strides = row_major_strides(features.shape);
    for (std::size_t axis = 0; axis < strides.size(); ++axis) {
        const std::int64_t rows = strides[axis] * features.shape[axis] / features.layout.row;
        if (strides[axis] <= features.layout.row && rows > 1 && rows < features.region.sides[0])
            return rows;
    }
    return 1;
}

} // namespace upshade::onnx
