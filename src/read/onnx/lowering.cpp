#include "read/onnx/lowering.h"

#include "core/error.h"
#include "read/activations.h"
#include "read/onnx/convolution.h"
#include "read/onnx/rearranging.h"
#include "read/onnx/reductions.h"
#include "read/onnx/resize.h"
#include "read/onnx/sizes.h"

#include <algorithm>
#include <cmath>

namespace upshade::onnx {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

/// Of two operands, one that comes from the picture.
std::size_t picture_side(const Call& call) {
    return call.is_constant(0) ? 1 : 0;
}

Features apply(const Call& call, Layers& layers, Operation operation, Features features) {
    features.node = layers.builder.add(call.node.name, std::move(operation), {features.node});
    return features;
}

template <typename Kind>
Features unary(const Call& call, Layers& layers) {
    return apply(call, layers, Kind{}, call.features(0));
}

Features negate(const Call& call, Layers& layers) {
    return apply(call, layers, Affine{{-1}}, call.features(0));
}

Features absolute(const Call& call, Layers& layers) {
    return apply(call, layers, Prelu{{-1}}, call.features(0));
}

Features hard_sigmoid(const Call& call, Layers& layers) {
    const Affine line{{call.number("alpha", 0.2F)}, {call.number("beta", 0.5F)}};
    return apply(call, layers, Clip{0, 1}, apply(call, layers, line, call.features(0)));
}

Features elu(const Call& call, Layers& layers) {
    Features features = call.features(0);
    features.node = add_elu(layers.builder, call.node.name, features.node, call.number("alpha", 1));
    return features;
}

Features leaky_relu(const Call& call, Layers& layers) {
    return apply(call, layers, Prelu{{call.number("alpha", 0.01F)}}, call.features(0));
}

Features prelu(const Call& call, Layers& layers) {
    const Features features = spread(call.features(0), call.shape(1), layers);
    return apply(call, layers, Prelu{per_channel(call.weights(1), features)}, features);
}

Features gated(const Call& call, Layers& layers) {
    const auto add = call.node.type == "Mish"                     ? add_mish
                     : call.node.type == "HardSwish"              ? add_hard_swish
                     : call.word("approximate", "none") == "tanh" ? add_tanh_gelu
                                                                  : add_gelu;
    Features features = call.features(0);
    features.node = add(layers.builder, call.node.name, features.node);
    return features;
}

Features swish(const Call& call, Layers& layers) {
    Features features = call.features(0);
    features.node =
        add_swish(layers.builder, call.node.name, features.node, call.number("alpha", 1));
    return features;
}

Features clip_to(const Call& call, Layers& layers, float low, float high) {
    if (std::isnan(low) || std::isnan(high))
        fail("a bound is NaN; expected a number");
    // The largest float is how ONNX leaves a side open.
    const auto bound = [](float value) {
        return std::abs(value) < std::numeric_limits<float>::max() ? value : value * infinity;
    };
    Clip clip{bound(std::min(low, high)), bound(high)};
    Features features = call.features(picture_side(call));
    // TensorFlow spells one clip as a Min and a Max.
    const Node& before = layers.builder.node(features.node);
    if (const auto* first = std::get_if<Clip>(&before.operation)) {
        clip = {std::clamp(first->low, clip.low, clip.high),
                std::clamp(first->high, clip.low, clip.high)};
        features.node = before.inputs.front();
    }
    return apply(call, layers, clip, features);
}

Features relu(const Call& call, Layers& layers) {
    return clip_to(call, layers, 0, infinity);
}

Features clip(const Call& call, Layers& layers) {
    return clip_to(call, layers, call.has(1) ? call.scalar(1) : call.number("min", -infinity),
                   call.has(2) ? call.scalar(2) : call.number("max", infinity));
}

/// Min or Max with a number.
Features limit(const Call& call, Layers& layers) {
    if (call.inputs.size() != 2)
        fail("it has {} inputs; expected two", call.inputs.size());
    const float bound = call.scalar(1 - picture_side(call));
    return call.node.type == "Max" ? clip_to(call, layers, bound, infinity)
                                   : clip_to(call, layers, -infinity, bound);
}

Features with_constant(const Call& call, Layers& layers) {
    const std::size_t side = picture_side(call);
    const Features features = spread(call.features(side), call.shape(1 - side), layers);
    const std::string& type = call.node.type;
    Affine affine{{}, {}};
    bool changes = false;
    for (const float value : per_channel(call.weights(1 - side), features)) {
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
    return changes ? apply(call, layers, std::move(affine), features) : features;
}

/// The two operands, in one shape and as nodes of one size.
std::vector<Features> operands_of(const Call& call, Layers& layers) {
    for (const std::size_t side : {0, 1})
        if (call.features(side).is_one_pixel() && !call.features(1 - side).is_one_pixel()) {
            std::vector both(2, spread(call.features(1 - side), call.shape(side), layers));
            both[side] = repeated(call.node.name, call.features(side), both[side], layers);
            return both;
        }
    std::vector both = aligned(call.node.name, {call.features(0), call.features(1)}, layers);
    return {spread(both[0], call.shape(1), layers), spread(both[1], call.shape(0), layers)};
}

Features with_features(const Call& call, Layers& layers) {
    const std::string& type = call.node.type;
    const std::vector<Features> both = operands_of(call, layers);
    Features a = both[0];
    Features b = both[1];
    require_same_pixels(a, b);
    if (type == "Sub")
        b = apply(call, layers, Affine{{-1}}, b);
    // The resized input keeps its order of channels, which the head's base has too.
    if (type != "Div" && layers.as_base(b.node))
        std::swap(a, b);
    const auto order = channels_at(b, a.layout);
    if (!order)
        fail("its inputs arrange the picture differently");
    a.node = layers.builder.add(call.node.name,
                                type == "Mul"   ? Operation{Multiply{}}
                                : type == "Div" ? Operation{Divide{}}
                                                : Operation{Add{}},
                                {a.node, layers.select(b.node, *order)});
    return a;
}

/// One numerator for all channels, or one for each.
Features divided_into(const Call& call, Layers& layers, std::vector<float> numerators, Features x) {
    const NodeId constant = apply(call, layers, Affine{{0}, std::move(numerators)}, x).node;
    x.node = layers.builder.add(call.node.name, Divide{}, {constant, x.node});
    return x;
}

Features reciprocal(const Call& call, Layers& layers) {
    return divided_into(call, layers, {1}, call.features(0));
}

Features arithmetic(const Call& call, Layers& layers) {
    if (call.node.type == "Div" && call.is_constant(0)) {
        const Features features = spread(call.features(1), call.shape(0), layers);
        return divided_into(call, layers, per_channel(call.weights(0), features), features);
    }
    return call.is_constant(0) || call.is_constant(1) ? with_constant(call, layers)
                                                      : with_features(call, layers);
}

Features power(const Call& call, Layers& layers) {
    const float exponent = call.scalar(1);
    const float size = std::abs(exponent);
    if (size != 0.5F && size != 1 && size != 2 && size != 3)
        fail("its exponent is {}; expected 0.5, 1, 2 or 3, or one of those negated", exponent);
    const Features& x = call.features(0);
    Features result = size < 1 ? apply(call, layers, Sqrt{}, x) : x;
    for (int factors = 1; factors < static_cast<int>(size); ++factors)
        result.node = layers.builder.add(call.node.name, Multiply{}, {result.node, x.node});
    return exponent < 0 ? divided_into(call, layers, {1}, result) : result;
}

Features batch_norm(const Call& call, Layers& layers) {
    const Features& features = call.features(0);
    if (call.integer("training_mode", 0) != 0 || call.node.outputs.size() > 1)
        fail("it is in training mode; call eval() on the model, and export it again");
    const auto values = [&](std::size_t index) {
        Numbers list = call.weights(index);
        list.shape.resize(std::max<std::size_t>(features.shape.size(), 2) - 1, 1);
        if (element_count(list.shape) != std::ssize(list.values))
            fail("input {} has shape {}; expected a list", index + 1,
                 shape_text(call.shape(index)));
        return per_channel(list, features);
    };
    Affine affine{values(1), values(2)};
    const std::vector<float> means = values(3);
    const std::vector<float> variances = values(4);
    for (std::size_t c = 0; c < means.size(); ++c) {
        affine.scale[c] /= std::sqrt(variances[c] + call.number("epsilon", 1e-5F));
        affine.offset[c] -= means[c] * affine.scale[c];
    }
    return apply(call, layers, std::move(affine), features);
}

Features expand(const Call& call, Layers& layers) {
    const Features& features = call.features(0);
    const auto shape = [](const Call& any) {
        return broadcast(any.shape(0), any.constant(1).integers());
    };
    if (!features.is_one_pixel() || !shuffle_of(features) || shape(call).size() != 4 ||
        shape(call)[2] == 1)
        return spread(features, call.constant(1).integers(), layers);
    const std::optional<Extent> size =
        call.for_larger_picture
            ? size_asked(call, layers,
                         [&](const Call& any) { return Sides{shape(any)[2], shape(any)[3]}; })
            : known_size(layers, 0, shape(call)[2]);
    if (!size)
        fail("it makes a size that no earlier layer has");
    const Interpolate nearest{Interpolate::Filter::floor, Interpolate::Align::first};
    return spread(gather(call.node.name, features, nearest, *size, layers), shape(call), layers);
}

Features transpose(const Call& call, Layers&) {
    return transposed(call.features(0), axis_order(call));
}

Features reshape(const Call& call, Layers&) {
    return reshaped(call.features(0), reshaped(call));
}

Features cast(const Call& call, Layers&) {
    if (!is_float(cast_type(call)))
        fail("it casts the picture's values to type {}; expected float32 or float16",
             static_cast<std::int64_t>(cast_type(call)));
    return call.features(0);
}

const std::map<std::string_view, Features (*)(const Call&, Layers&)> operators{
    {"Conv", convolve},
    {"ConvTranspose", convolve},
    {"Relu", relu},
    {"LeakyRelu", leaky_relu},
    {"PRelu", prelu},
    {"Clip", clip},
    {"Min", limit},
    {"Max", limit},
    {"Sigmoid", unary<Sigmoid>},
    {"Tanh", unary<Tanh>},
    {"Softplus", unary<Softplus>},
    {"Erf", unary<Erf>},
    {"Mish", gated},
    {"Gelu", gated},
    {"HardSwish", gated},
    {"HardSigmoid", hard_sigmoid},
    {"Elu", elu},
    {"Abs", absolute},
    {"Sqrt", unary<Sqrt>},
    {"Reciprocal", reciprocal},
    {"Pow", power},
    {"BatchNormalization", batch_norm},
    {"LayerNormalization", normalise},
    {"RMSNormalization", normalise},
    {"LpNormalization", normalise},
    {"MaxPool", pool},
    {"AveragePool", pool},
    {"GlobalAveragePool", reduce},
    {"GlobalMaxPool", reduce},
    {"ReduceMean", reduce},
    {"ReduceMax", reduce},
    {"ReduceSum", reduce},
    {"ReduceSumSquare", reduce},
    {"ReduceL2", reduce},
    {"Gemm", linear},
    {"MatMul", linear},
    {"Swish", swish},
    {"Neg", negate},
    {"Add", arithmetic},
    {"Sub", arithmetic},
    {"Mul", arithmetic},
    {"Div", arithmetic},
    {"Concat", concat},
    {"Slice", slice},
    {"Split", split},
    {"Tile", tile},
    {"Expand", expand},
    {"DepthToSpace", depth_to_space},
    {"SpaceToDepth", space_to_depth},
    {"Resize", resize},
    {"Upsample", resize},
    {"Pad", pad},
    {"Transpose", transpose},
    {"Reshape", reshape},
    {"Flatten", reshape},
    {"Squeeze", reshape},
    {"Unsqueeze", reshape},
    {"Cast", cast},
    {"CastLike", cast}};

constexpr std::string_view attention = "it is part of self-attention, as in a transformer, and "
                                       "upshade compiles convolutional networks";

/// By a part of the operator's name. The first that fits is taken.
constexpr std::pair<std::string_view, std::string_view> explanations[]{
    {"Quant", "the model is quantised; use its float version, and --math dp4a for int8"},
    {"QLinear", "the model is quantised; use its float version, and --math dp4a for int8"},
    {"Norm", "it normalises over the picture, as InstanceNorm and GroupNorm do; upshade compiles "
             "BatchNorm, and LayerNorm and RMSNorm across channels"},
    {"Softmax", attention},
    {"Attention", attention},
    {"Einsum", attention},
    {"GridSample", "it samples at learned positions, as DySample and optical flow do, and upshade "
                   "enlarges by a pixel shuffle"}};

} // namespace

void require_known_operator(std::string_view type, bool second_is_picture) {
    if (second_is_picture && (type == "MatMul" || type == "Gemm"))
        fail("{}", attention);
    if (operators.contains(type))
        return;
    for (const auto& [part, explanation] : explanations)
        if (type.find(part) != type.npos)
            fail("{}", explanation);
    fail("upshade cannot compile this operator; docs/models.md lists those that it can");
}

Features lower(const Call& call, Layers& layers) {
    require_known_operator(call.node.type, false);
    Features result = operators.at(call.node.type)(call, layers);
    result.type = call.node.type.starts_with("Cast") ? cast_type(call) : call.type(0);
    return result;
}

} // namespace upshade::onnx
