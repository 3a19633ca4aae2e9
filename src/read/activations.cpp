#include "read/activations.h"

#include <numbers>

namespace upshade {
namespace {

NodeId add_chain(NetworkBuilder& builder, const std::string& name, NodeId start,
                 const std::vector<Operation>& steps) {
    for (const Operation& step : steps)
        start = builder.add(name, step, {start});
    return start;
}

/// x times what `steps` make of `start`.
NodeId add_gated(NetworkBuilder& builder, const std::string& name, NodeId x, NodeId start,
                 const std::vector<Operation>& steps) {
    return builder.add(name, Multiply{}, {x, add_chain(builder, name + " (gate)", start, steps)});
}

} // namespace

NodeId add_silu(NetworkBuilder& builder, const std::string& name, NodeId x) {
    return add_gated(builder, name, x, x, {Sigmoid{}});
}

NodeId add_swish(NetworkBuilder& builder, const std::string& name, NodeId x, float gain) {
    return gain == 1 ? add_silu(builder, name, x)
                     : add_gated(builder, name, x, x, {Affine{{gain}}, Sigmoid{}});
}

NodeId add_mish(NetworkBuilder& builder, const std::string& name, NodeId x) {
    return add_gated(builder, name, x, x, {Softplus{}, Tanh{}});
}

NodeId add_gelu(NetworkBuilder& builder, const std::string& name, NodeId x) {
    return add_gated(builder, name, x, x,
                     {Affine{{1 / std::numbers::sqrt2_v<float>}}, Erf{}, Affine{{0.5F}, {0.5F}}});
}

NodeId add_tanh_gelu(NetworkBuilder& builder, const std::string& name, NodeId x) {
    // (1 + tanh(y)) / 2 is sigmoid(2 * y).
    constexpr float gain = 2 * std::numbers::sqrt2_v<float> * std::numbers::inv_sqrtpi_v<float>;
    const NodeId square = builder.add(name + " (square)", Multiply{}, {x, x});
    const NodeId cubic =
        add_gated(builder, name + " (cubic)", x, square, {Affine{{0.044715F * gain}, {gain}}});
    return add_gated(builder, name, x, cubic, {Sigmoid{}});
}

NodeId add_hard_sigmoid(NetworkBuilder& builder, const std::string& name, NodeId x) {
    return add_chain(builder, name, x, {Affine{{1 / 6.0F}, {0.5F}}, Clip{0, 1}});
}

NodeId add_hard_swish(NetworkBuilder& builder, const std::string& name, NodeId x) {
    return builder.add(name, Multiply{}, {x, add_hard_sigmoid(builder, name + " (gate)", x)});
}

NodeId add_elu(NetworkBuilder& builder, const std::string& name, NodeId x, float alpha) {
    const NodeId plain = builder.add(name, Elu{}, {x});
    return alpha == 1 ? plain : builder.add(name, Prelu{{alpha}}, {plain});
}

NodeId add_rms_norm(NetworkBuilder& builder, const std::string& name, NodeId x, float epsilon) {
    const int count = builder.channels(x);
    const NodeId root =
        add_chain(builder, name + " (norm)", builder.add(name + " (square)", Multiply{}, {x, x}),
                  {ChannelSum{}, Affine{{1 / static_cast<float>(count)}, {epsilon}}, Sqrt{},
                   Broadcast{count}});
    return builder.add(name, Divide{}, {x, root});
}

NodeId add_layer_norm(NetworkBuilder& builder, const std::string& name, NodeId x, float epsilon) {
    const int count = builder.channels(x);
    const NodeId offset =
        add_chain(builder, name + " (mean)", x,
                  {ChannelSum{}, Affine{{-1 / static_cast<float>(count)}}, Broadcast{count}});
    return add_rms_norm(builder, name, builder.add(name + " (centred)", Add{}, {x, offset}),
                        epsilon);
}

} // namespace upshade
