#include "read/onnx/convolution.h"

#include "base/error.h"
#include "base/limits.h"
#include "read/convolutions.h"

#include <algorithm>
#include <array>

namespace upshade::onnx {
namespace {

Integers sized(const Call& call, std::string_view name, std::size_t size, std::int64_t otherwise) {
    Integers list = call.integers(name, Integers(size, otherwise));
    if (list.size() != size || std::ranges::min(list) < otherwise)
        fail("'{}' is {}; expected {} numbers from {} up", name, to_string(list), size, otherwise);
    return list;
}

/// Refuses a window whose result is not `stride` times as long as its input.
Window window_of(const Call& call, const Features& features, int axis, bool transposed) {
    Window window{call.shape(1)[2 + axis], sized(call, "dilations", 2, 1)[axis],
                  sized(call, "strides", 2, 1)[axis]};
    if (!transposed && window.stride != 1)
        fail("its stride is {}; upshade compiles only networks that never shrink the picture",
             window.stride);
    const std::int64_t needed = window.span() - window.stride +
                                (transposed ? sized(call, "output_padding", 2, 0)[axis] : 0);

    Integers pads = sized(call, "pads", 4, 0);
    std::string mode = call.word("auto_pad", "NOTSET");
    if (const Integers size = call.integers("output_shape"); size.size() >= 2) {
        const std::int64_t expected = features.shape[2 + axis] * window.stride;
        if (size[size.size() - 2 + axis] != expected)
            fail("its output_shape {} is not its input's size times its stride", to_string(size));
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
    if (const auto& margin = features.margin) {
        if (margin->padding == Padding::edge && pads[axis] + pads[2 + axis] > 0)
            fail("it pads with zeros around a Pad that repeats edges; expected one or the other");
        pads[axis] += margin->widths[axis];
        pads[2 + axis] += margin->widths[2 + axis];
    }
    if (pads[axis] + pads[2 + axis] != needed)
        fail("it pads the {} by {} and {}; expected {} in all, so that no border is lost or added",
             axis == 0 ? "height" : "width", pads[axis], pads[2 + axis], needed);
    window.pad_before = pads[axis];
    return window;
}

} // namespace

LoweredConv lower_convolution(const Call& call, const Features& features, const Shuffle& input) {
    const bool transposed = call.node.type == "ConvTranspose";
    const Tensor& weights = call.weights(1);
    const Shape& shape = weights.shape;
    if (shape.size() != 4 || weights.values.empty() ||
        std::max(shape[2], shape[3]) > limits::kernel * limits::scale)
        fail("its weights have shape {}; expected 4 axes and a kernel of at most {}x{}",
             to_string(shape), limits::kernel, limits::kernel);
    // The first axis counts the channels of all groups, and the second those of one.
    const std::int64_t groups = call.integer("group", 1);
    if (groups < 1 || shape[0] % groups != 0)
        fail("its weights of shape {} do not split into {} groups", to_string(shape), groups);
    const std::int64_t inputs = transposed ? shape[0] : shape[1] * groups;
    const std::int64_t outputs = transposed ? shape[1] * groups : shape[0];
    if (inputs != input.channels)
        fail("its weights take {} input channels, but {} arrive", inputs, input.channels);

    const std::array windows{window_of(call, features, 0, transposed),
                             window_of(call, features, 1, transposed)};
    if (windows[0].stride != windows[1].stride || windows[0].stride * input.scale > limits::scale)
        fail("it makes the picture {} times as high and {} times as wide; expected 1x to {}x for "
             "both",
             windows[0].stride * input.scale, windows[1].stride * input.scale, limits::scale);
    const int scale = input.scale * static_cast<int>(windows[0].stride);
    Conv conv = dense_conv({.rows = windows[0],
                            .columns = windows[1],
                            .weights = weights.values,
                            .outputs = outputs,
                            .inputs = inputs,
                            .groups = groups,
                            .transposed = transposed,
                            .input_scale = input.scale});
    if (call.has(2)) {
        const std::vector<float>& bias = call.weights(2).values;
        if (std::ssize(bias) != outputs)
            fail("expected one bias for each of {} channels, found {}", outputs, bias.size());
        conv.bias = before_shuffle(bias, scale);
    }
    return {std::move(conv), scale};
}

} // namespace upshade::onnx
