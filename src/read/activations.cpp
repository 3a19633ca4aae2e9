#include "read/activations.h"

#include <numbers>

namespace upshade {
namespace {

/// x times what `steps` make of `start`.
NodeId add_gated(NetworkBuilder& builder, const std::string& name, NodeId x, NodeId start,
                 const std::vector<Operation>& steps) {
    for (const Operation& step : steps)
        start = builder.add(name + " (gate)", step, {start});
    return builder.add(name, Multiply{}, {x, start});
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

} // namespace upshade
