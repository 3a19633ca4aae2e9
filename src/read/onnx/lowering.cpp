#include "read/onnx/lowering.h"

#include "core/error.h"
#include "read/activations.h"
#include "read/onnx/convolution.h"
#include "read/onnx/rearranging.h"
#include "read/onnx/resize.h"

#include <algorithm>
#include <cmath>

namespace upshade::onnx {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

/// The element of `constant` that meets each channel.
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

Features leaky_relu(const Call& call, Layers& layers) {
    return apply(call, layers, Prelu{{call.number("alpha", 0.01F)}}, call.features(0));
}

Features prelu(const Call& call, Layers& layers) {
    const Features features = spread(call.features(0), call.shape(1), layers);
    return apply(call, layers, Prelu{per_channel(call.weights(1), features)}, features);
}

Features mish_or_gelu(const Call& call, Layers& layers) {
    const auto add = call.node.type == "Mish"                     ? add_mish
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

Features with_features(const Call& call, Layers& layers) {
    Features a = spread(call.features(0), call.shape(1), layers);
    Features b = spread(call.features(1), call.shape(0), layers);
    require_same_pixels(a, b);
    if (call.node.type == "Sub")
        b = apply(call, layers, Affine{{-1}}, b);
    // The resized input keeps its order of channels, which the head's base has too.
    if (layers.as_base(b.node))
        std::swap(a, b);
    const auto order = channels_at(b, a.layout);
    if (!order)
        fail("its inputs arrange the picture differently");
    a.node = layers.builder.add(call.node.name,
                                call.node.type == "Mul" ? Operation{Multiply{}} : Operation{Add{}},
                                {a.node, layers.select(b.node, *order)});
    return a;
}

Features arithmetic(const Call& call, Layers& layers) {
    if (call.node.type == "Div" && !call.is_constant(1))
        fail("it divides by the picture's values; upshade divides only by constants");
    return call.is_constant(0) || call.is_constant(1) ? with_constant(call, layers)
                                                      : with_features(call, layers);
}

Features resize(const Call& call, Layers& layers) {
    const Features& features = call.features(0);
    require_picture(features);
    const Resampler resampler = resampler_of(call);
    return resampler.scale() == 1 ? features : layers.resize(call.node.name, features, resampler);
}

Features expand(const Call& call, Layers& layers) {
    return spread(call.features(0), call.constant(1).integers(), layers);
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
    {"Mish", mish_or_gelu},
    {"Gelu", mish_or_gelu},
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
    {"Pad", pad},
    {"Transpose", transpose},
    {"Reshape", reshape},
    {"Squeeze", reshape},
    {"Unsqueeze", reshape},
    {"Cast", cast},
    {"CastLike", cast}};

/// By a part of the operator's name. The first that fits is taken.
constexpr std::pair<std::string_view, std::string_view> explanations[]{
    {"Quant", "the model is quantised; use its float version, and --math dp4a for int8"},
    {"QLinear", "the model is quantised; use its float version, and --math dp4a for int8"},
    {"BatchNorm", "fold batch normalisation into the convolutions, and export the model again"},
    {"Global", "it pools the whole picture, as channel attention does, and a shader sees only "
               "nearby pixels"},
    {"Pool", "it pools features, and upshade runs every layer at one size"},
    {"Norm", "it normalises by the features' own statistics, which upshade does not compute"},
    {"Reduce", "it takes statistics of features, as normalisation and attention do, which upshade "
               "does not compute"},
    {"MatMul", "it is part of attention or of a linear layer, and upshade compiles convolutions"},
    {"Gemm", "it is part of attention or of a linear layer, and upshade compiles convolutions"},
    {"Softmax", "it is part of attention, and upshade compiles convolutions"},
    {"GridSample", "it samples at learned positions, as DySample and optical flow do, and upshade "
                   "enlarges by a pixel shuffle"}};

} // namespace

void require_known_operator(std::string_view type) {
    if (operators.contains(type))
        return;
    for (const auto& [part, explanation] : explanations)
        if (type.find(part) != type.npos)
            fail("{}", explanation);
    fail("upshade cannot compile this operator; docs/models.md lists those that it can");
}

Features lower(const Call& call, Layers& layers) {
    require_known_operator(call.node.type);
    Features result = operators.at(call.node.type)(call, layers);
    result.type = call.node.type.starts_with("Cast") ? cast_type(call) : call.type(0);
    return result;
}

} // namespace upshade::onnx
