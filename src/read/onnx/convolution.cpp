#include "read/onnx/convolution.h"

#include "core/error.h"
#include "core/limits.h"
#include "read/onnx/sizes.h"
#include "read/resizing.h"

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
    KernelAxis window;
    std::int64_t pad_after = 0;
    /// What both pads would add up to, if the result were exactly `stride` times the input.
    std::int64_t needed = 0;
    /// It adds zeros around a Pad that adds something else.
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
    KernelAxis window{shape[2 + axis], sized(call, "dilations", 2, 1)[axis],
                      sized(call, "strides", 2, 1)[axis]};
    const std::int64_t needed =
        window.span() - window.stride +
        (is_transposed(call) ? sized(call, "output_padding", 2, 0)[axis] : 0);

    const Features& features = call.features(0);
    Integers pads = sized(call, "pads", 4, 0);
    Window::Same same = same_padding(call);
    if (const Integers size = call.integers("output_shape"); size.size() >= 2) {
        const std::int64_t expected = features.shape[2 + axis] * window.stride;
        if (size[size.size() - 2 + axis] != expected)
            fail("its output_shape {} is not its input's size times its stride", shape_text(size));
        same = same == Window::Same::upper ? same : Window::Same::lower;
    }
    if (same != Window::Same::no) {
        const std::int64_t total = std::max<std::int64_t>(needed, 0);
        pads[axis] = same == Window::Same::upper ? total / 2 : total - total / 2;
        pads[2 + axis] = total - pads[axis];
    } else if (call.word("auto_pad", "") == "VALID") {
        pads = Integers(4);
    }
    bool mixes_padding = false;
    if (const auto& margin = features.margin) {
        mixes_padding = margin->border != Padding::zero && pads[axis] + pads[2 + axis] > 0;
        pads[axis] += margin->widths[axis];
        pads[2 + axis] += margin->widths[2 + axis];
    }
    window.pad_before = pads[axis];
    return {window, pads[2 + axis], needed, mixes_padding};
}

/// Whether some of the result depends on what lies beyond the input.
bool looks_beyond(const Sliding& sliding, bool transposed) {
    const KernelAxis& window = sliding.window;
    return transposed ? window.pad_before < window.span() - window.stride ||
                            sliding.pad_after < sliding.needed
                      : sliding.padding() > 0;
}

/// Pads the window so that it keeps the size, and returns the part of `region` that the node makes.
Region restore_size(Sliding& sliding, bool transposed, int axis, int scale, const Region& region) {
    const int sign = transposed ? -1 : 1;
    const std::int64_t lost = sign * (sliding.needed - sliding.padding());
    if (lost < 0 || lost % scale != 0)
        fail("it pads the {} by {} and {}; expected {} in all, so that no border is added or lost",
             axis == 0 ? "height" : "width", sliding.window.pad_before, sliding.pad_after,
             sliding.needed);
    const std::int64_t before = lost / scale / 2;
    sliding.window.pad_before += sign * before * scale;
    return region.grown(axis, -before, before - lost / scale);
}

std::vector<float> bias_of(const Call& call, std::int64_t outputs) {
    std::vector<float> bias = call.has(2) ? call.weights(2).floats() : std::vector<float>(outputs);
    if (std::ssize(bias) != outputs)
        fail("expected one bias for each of {} channels, found {}", outputs, bias.size());
    return bias;
}

/// One whose result is not exactly its stride times as large.
Features convolve_transposed(const Call& call, const StoredConv& stored,
                             const std::array<Sliding, 2>& axes, Layers& layers) {
    const std::string& name = call.node.name;
    const std::int64_t excess = axes[0].needed - axes[0].padding();
    if (excess != axes[1].needed - axes[1].padding() || std::abs(excess) > limits::margin)
        fail("it changes the height and the width by different amounts, or by more than {}",
             limits::margin);
    const auto stride = static_cast<int>(stored.rows.stride);
    Features input = at_own_size(name, call.features(0), layers);
    const Extent size = size_of(input, layers);
    if (excess > 0)
        input = gather(name, input, Unfold{},
                       size.plus((static_cast<int>(excess) + stride - 1) / stride), layers);
    Conv conv = dense_conv(stored);
    conv.bias = before_shuffle(bias_of(call, stored.outputs), stride);
    const Features whole =
        layers.picture_of(layers.builder.add(name, std::move(conv), {input.node}), stride);
    return rebased(name, whole, size.times(stride).plus(static_cast<int>(excess)), 1, layers);
}

} // namespace

Window::Same same_padding(const Call& call) {
    const std::string mode = call.word("auto_pad", "NOTSET");
    if (mode == "SAME_UPPER" || mode == "SAME_LOWER")
        return mode == "SAME_UPPER" ? Window::Same::upper : Window::Same::lower;
    if (mode != "VALID" && mode != "NOTSET" && !mode.empty())
        fail("its auto_pad '{}' is unknown", mode);
    return Window::Same::no;
}

bool takes_over_margin(const Call& call, const Layers& layers) {
    if (call.node.type != "Conv")
        return false;
    const Margin& margin = call.features(0).margin.value();
    const bool shuffled = require_picture(call.features(0)).scale > 1 && !layers.has_own_sizes();
    if (margin.size || std::ranges::min(margin.widths) < 0 ||
        (shuffled && margin.border == Padding::reflect))
        return false;
    return std::ranges::all_of(
        std::array{sliding_of(call, 0), sliding_of(call, 1)}, [&](const Sliding& axis) {
            const bool fits = axis.window.stride == 1 ? axis.padding() == axis.needed
                                                      : same_padding(call) == Window::Same::no;
            return fits && !axis.mixes_padding;
        });
}

Features convolve(const Call& call, Layers& layers) {
    const bool transposed = is_transposed(call);
    const std::string& name = call.node.name;
    const Padding padding =
        call.padding.value_or(call.features(0).margin.value_or(Margin{}).border);
    const Features features =
        layers.has_own_sizes() ? at_own_size(name, call.features(0), layers) : call.features(0);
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
    StoredConv stored{axes[0].window, axes[1].window, weights,    outputs,
                      inputs,         groups,         transposed, input.scale};
    const bool keeps_size = std::ranges::all_of(
        axes, [](const Sliding& axis) { return axis.padding() == axis.needed; });
    if (!transposed && (stride > 1 || (layers.has_own_sizes() && !keeps_size))) {
        layers.require_own_sizes();
        return layers.picture_of(add_resizing_conv(layers.builder, name, features.node,
                                                   {stored,
                                                    bias_of(call, outputs),
                                                    padding,
                                                    {axes[0].pad_after, axes[1].pad_after},
                                                    same_padding(call)}));
    }
    require_scale(input.scale * stride);
    if (layers.has_own_sizes() && !keeps_size)
        return convolve_transposed(call, stored, axes, layers);

    const int scale = input.scale * static_cast<int>(stride);
    Region region = features.region;
    for (const int axis : {0, 1}) {
        if (looks_beyond(axes[axis], transposed))
            layers.borders.pads_at(features.region, call.node.description());
        if (!keeps_size)
            region = restore_size(axes[axis], transposed, axis, scale, region);
    }
    stored.rows = axes[0].window;
    stored.columns = axes[1].window;
    Conv conv = grouped_conv(stored);
    conv.bias = before_shuffle(bias_of(call, outputs), scale);
    conv.padding = padding;
    if (padding != Padding::zero && input.scale > 1 && conv.kernel > 1)
        layers.require_own_sizes();
    const NodeId source = layers.select(features.node, input.order);
    return as_picture(add_conv(layers.builder, name, source, std::move(conv)), outputs, scale,
                      region);
}

} // namespace upshade::onnx
