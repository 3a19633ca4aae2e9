#include "read/onnx/lowering.h"

#include "base/error.h"
#include "base/limits.h"
#include "read/onnx/convolution.h"
#include "read/onnx/resize.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace upshade::onnx {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

Shuffle require_picture(const Features& features) {
    std::optional<Shuffle> shuffle = shuffle_of(features);
    if (!shuffle)
        fail("its input of shape {} is not arranged as batch, channels, height and width",
             to_string(features.shape));
    return std::move(*shuffle);
}

void require_channels(std::int64_t count) {
    if (count < 1 || count > limits::channels)
        fail("it makes {} channels for each input pixel; expected 1 to {}", count,
             limits::channels);
}

/// The element of `constant` that meets each channel.
std::vector<float> per_channel(const Tensor& constant, const Features& features) {
    const Placement placement =
        with_strides(features, broadcast_strides(constant.shape, features.shape));
    if (placement.row != 0 || placement.column != 0)
        fail("its constant of shape {} varies across the picture; expected one value, or one for "
             "each channel",
             to_string(constant.shape));
    std::vector<float> values;
    for (const std::int64_t index : placement.channels)
        values.push_back(constant.values[index]);
    return values;
}

/// One node's lowering.
class Lowering {
public:
    Lowering(const Call& call, Draft& draft) : call_(call), draft_(draft) {}

    Features apply(Operation operation, Features features) const {
        features.node = draft_.add(call_.node.name, std::move(operation), {features.node});
        return features;
    }

    Features convolve(std::optional<Padding> chosen) const {
        const auto* padded = std::get_if<Features>(&call_.value(0));
        const Features& features =
            padded && call_.node.type == "Conv" ? *padded : call_.features(0);
        const Shuffle input = require_picture(features);
        const NodeId source = draft_.select(features.node, input.order);
        auto [conv, scale] = lower_convolution(call_, features, input);
        conv.padding = chosen.value_or(features.margin ? features.margin->padding : Padding::zero);
        if (conv.padding == Padding::edge && input.scale > 1 && conv.kernel > 1)
            fail("it repeats the edges of an enlarged picture; upshade pads those only with zeros");
        const int channels = conv.outputs / (scale * scale);
        return as_picture(draft_.add(call_.node.name, std::move(conv), {source}), channels, scale,
                          features.extent);
    }

    Features clip(float low, float high) const {
        if (std::isnan(low) || std::isnan(high))
            fail("a bound is NaN; expected a number");
        // The largest float is how ONNX leaves a side open.
        const auto bound = [](float value) {
            return std::abs(value) < std::numeric_limits<float>::max() ? value : value * infinity;
        };
        return apply(Clip{bound(std::min(low, high)), bound(high)}, call_.features(picture_side()));
    }

    /// Min or Max with a number.
    Features limit() const {
        if (call_.inputs.size() != 2)
            fail("it has {} inputs; expected two", call_.inputs.size());
        const float bound = call_.scalar(1 - picture_side());
        return call_.node.type == "Max" ? clip(bound, infinity) : clip(-infinity, bound);
    }

    Features leaky_relu() const {
        const Features& features = call_.features(0);
        return apply(
            Prelu{std::vector(features.placement.channels.size(), call_.number("alpha", 0.01F))},
            features);
    }

    Features prelu() const {
        const Features features = spread(0);
        return apply(Prelu{per_channel(call_.weights(1), features)}, features);
    }

    /// Add, Sub, Mul or Div.
    Features arithmetic() const {
        if (call_.node.type == "Div" && !call_.is_constant(1))
            fail("it divides by the picture's values; upshade divides only by constants");
        return call_.is_constant(0) || call_.is_constant(1) ? with_constant() : with_features();
    }

    Features concat() const {
        const auto [axis, shape] = joined(call_);
        const Integers strides = strides_of(shape);
        Features result = call_.features(0);
        result.placement = with_strides(result, strides);
        result.placement.channels.clear();
        result.shape = shape;
        std::vector<NodeId> nodes;
        std::int64_t start = 0;
        for (std::size_t index = 0; index < call_.inputs.size(); ++index) {
            const Features& piece = call_.features(index);
            const Placement placement = with_strides(piece, strides);
            Integers along(shape.size());
            along[axis] = 1;
            const Placement coordinate = with_strides(piece, along);
            if (coordinate.row != 0 || coordinate.column != 0 ||
                placement.row != result.placement.row ||
                placement.column != result.placement.column)
                fail("it joins along axis {}; expected the channels of pictures of one size", axis);
            for (const std::int64_t place : placement.channels)
                result.placement.channels.push_back(start + place);
            require_channels(std::ssize(result.placement.channels));
            nodes.push_back(piece.node);
            start += piece.shape[axis] * strides[axis];
        }
        if (nodes.size() > 1)
            result.node = draft_.add(call_.node.name, Concat{}, nodes);
        return result;
    }

    Features depth_to_space() const {
        Features features = call_.features(0);
        const Shuffle input = require_picture(features);
        const std::int64_t block = call_.integer("blocksize", 0);
        if (block < 1 || block * input.scale > limits::scale)
            fail("it enlarges the picture to {}x; expected 1x to {}x", block * input.scale,
                 limits::scale);
        if (input.channels % (block * block) != 0)
            fail("{0} channels do not fill blocks of {1}x{1}", input.channels, block);
        const std::int64_t channels = input.channels / (block * block);
        const std::int64_t height = features.shape[2];
        const std::int64_t width = features.shape[3];
        const std::string mode = call_.word("mode", "DCR");
        if (mode == "CRD") {
            features.shape = {1, channels, block, block, height, width};
            features = transposed(features, {0, 1, 4, 2, 5, 3});
        } else if (mode == "DCR") {
            features.shape = {1, block, block, channels, height, width};
            features = transposed(features, {0, 3, 4, 1, 5, 2});
        } else {
            fail("its mode is '{}'; expected CRD or DCR", mode);
        }
        features.shape = {1, channels, height * block, width * block};
        return features;
    }

    Features resize() const {
        const Features& features = call_.features(0);
        const Shuffle input = require_picture(features);
        const Resampler resampler = resampler_of(call_);
        if (resampler.scale() == 1)
            return features;
        if (!draft_.is_input_in_other_units(features.node))
            fail("it resizes features; upshade resizes only the input picture");
        return as_picture(draft_.resample(call_.node.name, features.node, resampler),
                          input.channels, resampler.scale(), features.extent);
    }

    Features pad() const {
        Features features = call_.features(0);
        const Integers listed = call_.list("pads", 1);
        const Integers axes = call_.list("axes", 3, {0, 1, 2, 3});
        if (features.shape.size() != 4 || listed.size() != 2 * axes.size())
            fail("its pads {} do not fit the shape {}", to_string(listed),
                 to_string(features.shape));
        Integers pads(8);
        for (std::size_t i = 0; i < listed.size(); ++i)
            pads[axis_index(axes[i % axes.size()], 4) + i / axes.size() * 4] = listed[i];
        if (pads == Integers(8))
            return features;
        if (std::ranges::min(pads) < 0 || pads[0] + pads[1] + pads[4] + pads[5] > 0)
            fail("its pads are {}; expected only additions to height and width", to_string(pads));
        const std::string mode = call_.word("mode", "constant");
        const float filling = call_.has(2) ? call_.scalar(2) : call_.number("value", 0);
        if (mode != "edge" && (mode != "constant" || filling != 0))
            fail("it pads in mode '{}' with {}; expected zeros or mode 'edge'", mode, filling);
        features.margin = Margin{{pads[2], pads[3], pads[6], pads[7]},
                                 mode == "edge" ? Padding::edge : Padding::zero};
        return features;
    }

private:
    /// Of two operands, one that comes from the picture.
    std::size_t picture_side() const { return call_.is_constant(0) ? 1 : 0; }

    /// An operand with its channels repeated, to the shape that the two broadcast to.
    Features spread(std::size_t index) const {
        Features features = call_.features(index);
        const Shape shape = broadcast(call_.shape(0), call_.shape(1));
        features.shape.insert(features.shape.begin(), shape.size() - features.shape.size(), 1);
        const Integers strides = strides_of(shape);
        features.placement = with_strides(features, strides);
        Integers& places = features.placement.channels;
        std::vector<int> sources(places.size());
        std::iota(sources.begin(), sources.end(), 0);
        for (std::size_t axis = 0; axis < shape.size(); ++axis) {
            const std::int64_t count = std::ssize(places);
            const std::int64_t copies = shape[axis] / features.shape[axis];
            require_channels(count * copies);
            for (std::int64_t c = count; c < count * copies; ++c) {
                places.push_back(places[c - count] + strides[axis]);
                sources.push_back(sources[c - count]);
            }
        }
        features.node = draft_.select(features.node, sources);
        features.shape = shape;
        return features;
    }

    Features with_constant() const {
        const std::size_t side = picture_side();
        const Features features = spread(side);
        const std::string& type = call_.node.type;
        Affine affine{{}, {}};
        bool changes = false;
        for (const float value : per_channel(call_.weights(1 - side), features)) {
            float scale = 1;
            float offset = 0;
            if (type == "Mul" || type == "Div")
                scale = type == "Mul" ? value : 1 / value;
            else
                offset = type == "Sub" && side == 0 ? -value : value;
            if (type == "Sub" && side == 1)
                scale = -1;
            affine.scale.push_back(scale);
            affine.offset.push_back(offset);
            changes = changes || scale != 1 || offset != 0;
        }
        return changes ? apply(std::move(affine), features) : features;
    }

    Features with_features() const {
        Features a = spread(0);
        Features b = spread(1);
        if (call_.node.type == "Sub") {
            const std::size_t count = b.placement.channels.size();
            b = apply(Affine{std::vector(count, -1.0F), std::vector(count, 0.0F)}, b);
        }
        // The resized input keeps its order of channels, which the head's base has too.
        if (draft_.is_resampled_input(b.node))
            std::swap(a, b);
        const auto order = channels_at(b, a.placement);
        if (!order)
            fail("its inputs arrange the picture differently");
        a.node = draft_.add(call_.node.name,
                            call_.node.type == "Mul" ? Operation{Multiply{}} : Operation{Add{}},
                            {a.node, draft_.select(b.node, *order)});
        return a;
    }

    const Call& call_;
    Draft& draft_;
};

} // namespace

std::optional<Features> lower(const Call& call, Draft& draft, std::optional<Padding> padding) {
    const Lowering lowering(call, draft);
    const std::string& type = call.node.type;
    if (type == "Conv" || type == "ConvTranspose")
        return lowering.convolve(padding);
    if (type == "Relu")
        return lowering.clip(0, infinity);
    if (type == "Clip")
        return lowering.clip(call.has(1) ? call.scalar(1) : call.number("min", -infinity),
                             call.has(2) ? call.scalar(2) : call.number("max", infinity));
    if (type == "Min" || type == "Max")
        return lowering.limit();
    if (type == "LeakyRelu")
        return lowering.leaky_relu();
    if (type == "PRelu")
        return lowering.prelu();
    if (type == "Sigmoid")
        return lowering.apply(Sigmoid{}, call.features(0));
    if (type == "Tanh")
        return lowering.apply(Tanh{}, call.features(0));
    if (type == "Add" || type == "Sub" || type == "Mul" || type == "Div")
        return lowering.arithmetic();
    if (type == "Concat")
        return lowering.concat();
    if (type == "DepthToSpace")
        return lowering.depth_to_space();
    if (type == "Resize")
        return lowering.resize();
    if (type == "Pad")
        return lowering.pad();
    if (type == "Transpose")
        return transposed(call.features(0), axis_order(call));
    if (type == "Reshape" || type == "Squeeze" || type == "Unsqueeze") {
        Features features = call.features(0);
        features.shape = reshaped(call);
        return features;
    }
    if (type == "Cast") {
        const Elements elements = elements_of(call.integer("to", 0));
        if (elements != Elements::half && elements != Elements::wide)
            fail("it casts the picture's values to type {}; expected float32 or float16",
                 call.integer("to", 0));
        return call.features(0);
    }
    return std::nullopt;
}

} // namespace upshade::onnx
