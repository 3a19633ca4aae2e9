#include "read/onnx/convolution.h"

#include "core/error.h"
#include "core/limits.h"
#include "read/convolutions.h"

#include <algorithm>
#include <array>

namespace upshade::onnx {
namespace {

Integers sized(const Call& call, std::string_view name, std::size_t size, std::int64_t otherwise) {
    Integers list = call.integers(name, Integers(size, otherwise));
    if (list.size() != size || std::ranges::min(list) < otherwise)
        fail("'{}' is {}; expected {} numbers from {} up", name, shape_text(list), size, otherwise);
    return list;
}

bool is_transposed(const Call& call) {
    return call.node.type == "ConvTranspose";
}

/// How a node's kernel slides along one axis.
struct Sliding {
    Window window;
    std::int64_t pad_after = 0;
    /// What both pads would add up to, if the result were exactly `stride` times the input.
    std::int64_t needed = 0;
    /// It adds zeros around a Pad that repeats edges.
    bool mixes_padding = false;

    std::int64_t padding() const { return window.pad_before + pad_after; }
};

/// With the margin of a Pad before it.
Sliding sliding_of(const Call& call, int axis) {
    const Shape& shape = call.weights(1).shape;
    if (shape.size() != 4 || call.weights(1).values.empty() ||
        std::max(shape[2], shape[3]) > limits::kernel * limits::scale)
        fail("its weights have shape {}; expected 4 axes and a kernel of at most {}x{}",
             shape_text(shape), limits::kernel, limits::kernel);
    Window window{shape[2 + axis], sized(call, "dilations", 2, 1)[axis],
                  sized(call, "strides", 2, 1)[axis]};
    if (!is_transposed(call) && window.stride != 1)
        fail("its stride is {}, as in a U-Net; upshade runs every layer at one size, which only a "
             "pixel unshuffle of the input can reduce",
             window.stride);
    const std::int64_t needed =
        window.span() - window.stride +
        (is_transposed(call) ? sized(call, "output_padding", 2, 0)[axis] : 0);

    const Features& features = call.features(0);
    Integers pads = sized(call, "pads", 4, 0);
    std::string mode = call.word("auto_pad", "NOTSET");
    if (const Integers size = call.integers("output_shape"); size.size() >= 2) {
        const std::int64_t expected = features.shape[2 + axis] * window.stride;
        if (size[size.size() - 2 + axis] != expected)
            fail("its output_shape {} is not its input's size times its stride", shape_text(size));
        mode = mode == "SAME_UPPER" ? mode : "SAME_LOWER";
    }
    if (mode == "SAME_UPPER" || mode == "SAME_LOWER") {
        const std::int64_t total = std::max<std::int64_t>(needed, 0);
        pads[axis] = mode == "SAME_UPPER" ? total / 2 : total - total / 2;
        pads[2 + axis] = total - pads[axis];
    } else if (mode == "VALID") {
        pads = Integers(4);
    } else if (mode != "NOTSET" && !mode.empty()) {
        fail("its auto_pad '{}' is unknown", mode);
    }
    bool mixes_padding = false;
    if (const auto& margin = features.margin) {
        mixes_padding = margin->border == Border::edge && pads[axis] + pads[2 + axis] > 0;
        pads[axis] += margin->widths[axis];
        pads[2 + axis] += margin->widths[2 + axis];
    }
    window.pad_before = pads[axis];
    return {window, pads[2 + axis], needed, mixes_padding};
}

/// Whether some of the result depends on what lies beyond the input.
bool looks_beyond(const Sliding& sliding, bool transposed) {
    const Window& window = sliding.window;
    return transposed ? window.pad_before < window.span() - window.stride ||
                            sliding.pad_after < sliding.needed
                      : sliding.padding() > 0;
}

/// Pads the window so that it keeps the size, and returns the part of `extent` that the node makes.
Extent restore_size(Sliding& sliding, bool transposed, int axis, int scale, const Extent& extent) {
    const int sign = transposed ? -1 : 1;
    const std::int64_t lost = sign * (sliding.needed - sliding.padding());
    if (lost < 0 || lost % scale != 0)
        fail("it pads the {} by {} and {}; expected {} in all, so that no border is added or lost",
             axis == 0 ? "height" : "width", sliding.window.pad_before, sliding.pad_after,
             sliding.needed);
    const std::int64_t before = lost / scale / 2;
    sliding.window.pad_before += sign * before * scale;
    return extent.grown(axis, -before, before - lost / scale);
}

} // namespace

bool takes_over_margin(const Call& call) {
    if (call.node.type != "Conv" || call.features(0).margin->border == Border::reflect)
        return false;
    require_picture(call.features(0));
    return std::ranges::all_of(
        std::array{sliding_of(call, 0), sliding_of(call, 1)},
        [](const Sliding& axis) { return axis.padding() == axis.needed && !axis.mixes_padding; });
}

Features convolve(const Call& call, Layers& layers) {
    const bool transposed = is_transposed(call);
    const Features& features = call.features(0);
    const Shuffle input = require_picture(features);
    require_whole_blocks(features);
    std::array axes{sliding_of(call, 0), sliding_of(call, 1)};
    const std::vector<float> weights = call.weights(1).floats();
    const Shape& shape = call.shape(1);
    // The first axis counts the channels of all groups, and the second those of one.
    const std::int64_t groups = call.integer("group", 1);
    if (groups < 1 || shape[0] % groups != 0)
        fail("its weights of shape {} do not split into {} groups", shape_text(shape), groups);
    const std::int64_t inputs = transposed ? shape[0] : shape[1] * groups;
    const std::int64_t outputs = transposed ? shape[1] * groups : shape[0];
    if (inputs != input.channels)
        fail("its weights take {} input channels, but {} arrive", inputs, input.channels);

    const std::int64_t stride = axes[0].window.stride;
    if (stride != axes[1].window.stride)
        fail("its strides are {} and {}; expected the same", stride, axes[1].window.stride);
    require_scale(input.scale * stride);
    const int scale = input.scale * static_cast<int>(stride);
    Extent extent = features.extent;
    for (const int axis : {0, 1}) {
        if (looks_beyond(axes[axis], transposed))
            layers.borders.pads_at(features.extent, call.node.description());
        extent = restore_size(axes[axis], transposed, axis, scale, extent);
    }
    Conv conv = dense_conv({.rows = axes[0].window,
                            .columns = axes[1].window,
                            .weights = weights,
                            .outputs = outputs,
                            .inputs = inputs,
                            .groups = groups,
                            .transposed = transposed,
                            .input_scale = input.scale});
    if (call.has(2)) {
        const std::vector<float> bias = call.weights(2).floats();
        if (std::ssize(bias) != outputs)
            fail("expected one bias for each of {} channels, found {}", outputs, bias.size());
        conv.bias = before_shuffle(bias, scale);
    }
    const bool repeats_edge = features.margin && features.margin->border == Border::edge;
    conv.padding = call.padding.value_or(repeats_edge ? Padding::edge : Padding::zero);
    if (conv.padding == Padding::edge && input.scale > 1 && conv.kernel > 1)
        fail("it repeats the edges of a shuffled picture; upshade pads those only with zeros");
    const NodeId source = layers.select(features.node, input.order);
    return as_picture(layers.builder.add(call.node.name, std::move(conv), {source}), outputs, scale,
                      extent);
}

} // namespace upshade::onnx
