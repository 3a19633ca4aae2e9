#include "read/onnx/reductions.h"

#include "core/error.h"
#include "core/limits.h"
#include "read/activations.h"
#include "read/convolutions.h"
#include "read/onnx/convolution.h"
#include "read/onnx/sizes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace upshade::onnx {
namespace {

/// An attribute with the same value for the rows and the columns, from entry `first` on.
int for_both_axes(const Call& call, std::string_view name, int otherwise, std::size_t first = 0) {
    const Integers list = call.integers(name, Integers(4, otherwise));
    if (list.size() < first + 2 || list[first] != list[first + 1] || list[first] < otherwise ||
        list[first] > limits::pool_window)
        fail("'{}' is {}; expected the same for rows and columns, from {} to {}", name,
             shape_text(list), otherwise, limits::pool_window);
    return static_cast<int>(list[first]);
}

/// The features, and where their elements go when some axes collapse.
struct Collapsed {
    Features features;
    /// With ones for those axes.
    Shape shape;
    Layout layout;

    bool merges_channels() const { return std::ranges::max(layout.channels) == 0; }
    bool keeps_pixels() const {
        return features.is_one_pixel() || (layout.row > 0 && layout.column > 0);
    }
};

Collapsed collapsed(const Call& call, const Integers& axes, Layers& layers) {
    Features features = call.features(0);
    if (const auto shuffle = shuffle_of(features); shuffle && shuffle->scale > 1)
        features = at_own_size(call.node.name, features, layers);
    const std::vector<bool> listed = among(axes, features.shape.size());
    Shape shape = features.shape;
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        shape[axis] = listed[axis] ? 1 : shape[axis];
    const Layout layout = with_strides(features, broadcast_strides(shape, features.shape));
    return {features, shape, layout};
}

/// Refuses axes that are not the channels of one pixel.
Collapsed across_channels(const Call& call, const Integers& axes, Layers& layers) {
    Collapsed result = collapsed(call, axes, layers);
    if (!result.merges_channels() || !result.keeps_pixels())
        fail("it works across pixels, as attention and GroupNorm do; upshade reads it only across "
             "all the channels of one pixel");
    return result;
}

NodeId over_channels(const Call& call, NodeId x, NetworkBuilder& builder) {
    const std::string& name = call.node.name;
    const std::string& type = call.node.type;
    const auto count = static_cast<float>(builder.channels(x));
    if (count == 1 && type.find("Max") != type.npos)
        return x;
    if (type == "ReduceMax")
        fail("it takes the largest of a pixel's channels; upshade takes only their sum, mean or "
             "norm");
    if (type == "ReduceL2" || type == "ReduceSumSquare")
        x = builder.add(name, Multiply{}, {x, x});
    x = builder.add(name, ChannelSum{}, {x});
    return type == "ReduceL2"     ? builder.add(name, Sqrt{}, {x})
           : type == "ReduceMean" ? builder.add(name, Affine{{1 / count}}, {x})
                                  : x;
}

NodeId over_pixels(const Call& call, NodeId x, Layers& layers) {
    const std::string& type = call.node.type;
    const bool largest = type.find("Max") != type.npos;
    if (!largest && type != "ReduceMean" && type != "GlobalAveragePool")
        fail("it sums over the picture, which grows with its size; expected a mean or a maximum");
    layers.require_own_sizes();
    return layers.builder.add(
        call.node.name,
        Gather{Pool{largest ? Pool::Kind::max : Pool::Kind::mean}, Extent::fixed(1)}, {x});
}

} // namespace

Features pool(const Call& call, Layers& layers) {
    if (for_both_axes(call, "dilations", 1) != 1)
        fail("its window is dilated; upshade pools only neighbouring pixels");
    const Window window{for_both_axes(call, "kernel_shape", 1), for_both_axes(call, "strides", 1),
                        for_both_axes(call, "pads", 0), for_both_axes(call, "pads", 0, 2),
                        same_padding(call)};
    const Pool::Kind kind = call.node.type == "MaxPool"                 ? Pool::Kind::max
                            : call.integer("count_include_pad", 0) != 0 ? Pool::Kind::padded_mean
                                                                        : Pool::Kind::mean;
    if (kind == Pool::Kind::padded_mean && window.same != Window::Same::no)
        fail("it counts padding that depends on the size; export it with explicit pads");
    const Features& features = call.features(0);
    return gather(call.node.name, features, Pool{kind, window},
                  window.places(size_of(features, layers), call.integer("ceil_mode", 0) != 0),
                  layers);
}

Features reduce(const Call& call, Layers& layers) {
    Integers axes = call.node.type.starts_with("Global") ? Integers{2, 3} : call.list("axes", 1);
    if (axes.empty() && call.integer("noop_with_empty_axes", 0) != 0)
        fail("it has no axes to reduce");
    if (axes.empty()) {
        axes.resize(call.shape(0).size());
        std::iota(axes.begin(), axes.end(), 0);
    }
    const Collapsed all = collapsed(call, axes, layers);
    Features result = all.features;
    result.layout = all.layout;
    result.shape = all.shape;
    Integers places = all.layout.channels;
    std::ranges::sort(places);
    const bool keeps_channels = std::ranges::adjacent_find(places) == places.end();
    const bool merges_pixels = all.layout.row == 0 && all.layout.column == 0;
    if ((!keeps_channels && !all.merges_channels()) || (!all.keeps_pixels() && !merges_pixels))
        fail("it reduces some of the channels, or rows or columns alone; upshade reduces all the "
             "channels of a pixel, or the whole picture");
    if (!all.keeps_pixels()) {
        result.node = over_pixels(call, result.node, layers);
        result.region = {{1, 1}};
    }
    // The norm of a single channel is not that channel.
    if (all.merges_channels() && (!keeps_channels || all.keeps_pixels())) {
        result.node = over_channels(call, result.node, layers.builder);
        result.layout.channels = {0};
    }
    if (call.integer("keepdims", 1) != 0)
        return result;
    Shape kept;
    const std::vector<bool> listed = among(axes, all.shape.size());
    for (std::size_t axis = 0; axis < listed.size(); ++axis)
        if (!listed[axis])
            kept.push_back(all.shape[axis]);
    return reshaped(result, kept);
}

Features normalise(const Call& call, Layers& layers) {
    const std::string& name = call.node.name;
    const bool by_length = call.node.type == "LpNormalization";
    if (by_length && call.integer("p", 2) != 2)
        fail("its p is {}; expected 2", call.integer("p", 2));
    const std::size_t rank = call.shape(0).size();
    const std::size_t first = axis_index(call.integer("axis", -1), rank);
    Integers axes(by_length ? 1 : rank - first);
    std::iota(axes.begin(), axes.end(), first);
    Features features = across_channels(call, axes, layers).features;

    const auto add_norm = call.node.type == "LayerNormalization" ? add_layer_norm : add_rms_norm;
    const NodeId normalised = add_norm(layers.builder, name, features.node,
                                       by_length ? 1e-24F : call.number("epsilon", 1e-5F));
    Affine affine{{1 / std::sqrt(static_cast<float>(layers.builder.channels(normalised)))}};
    if (!by_length)
        affine.scale = per_channel(call.weights(1), features);
    if (call.has(2))
        affine.offset = per_channel(call.weights(2), features);
    features.node = layers.builder.add(name, affine, {normalised});
    return features;
}

Features linear(const Call& call, Layers& layers) {
    const Numbers& matrix = call.weights(1);
    const Collapsed all = across_channels(call, {-1}, layers);
    const bool transposed = call.integer("transB", 0) != 0;
    if (matrix.shape.size() != 2 || matrix.shape[transposed ? 1 : 0] != all.features.shape.back() ||
        call.integer("transA", 0) != 0)
        fail("its matrix of shape {} does not take {} channels", shape_text(matrix.shape),
             all.features.shape.back());
    Conv conv = blank_conv(matrix.shape[transposed ? 0 : 1], all.features.shape.back(), 1);
    Features result = all.features;
    result.shape.back() = conv.outputs;
    result.layout = {Integers(conv.outputs), all.layout.row * conv.outputs,
                     all.layout.column * conv.outputs};
    std::iota(result.layout.channels.begin(), result.layout.channels.end(), 0);
    const float alpha = call.number("alpha", 1);
    for (int output = 0; output < conv.outputs; ++output)
        for (int input = 0; input < conv.inputs; ++input) {
            const std::int64_t row = all.features.layout.channels[input];
            conv.weight(output, input, 0, 0) =
                alpha * static_cast<float>(matrix.values[transposed ? output * conv.inputs + row
                                                                    : row * conv.outputs + output]);
        }
    if (call.has(2))
        std::ranges::transform(per_channel(call.weights(2), result), conv.bias.begin(),
                               [beta = call.number("beta", 1)](float bias) { return beta * bias; });
    result.node = layers.builder.add(call.node.name, std::move(conv), {result.node});
    return result;
}

} // namespace upshade::onnx
