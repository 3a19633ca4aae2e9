#pragma once

// Activations that are a few of the network's operations each. All return their last node.

#include "graph/network.h"

namespace upshade {

NodeId add_silu(NetworkBuilder& builder, const std::string& name, NodeId x);
/// x * sigmoid(gain * x)
NodeId add_swish(NetworkBuilder& builder, const std::string& name, NodeId x, float gain);
NodeId add_mish(NetworkBuilder& builder, const std::string& name, NodeId x);
NodeId add_gelu(NetworkBuilder& builder, const std::string& name, NodeId x);
/// PyTorch's GELU with approximate="tanh".
NodeId add_tanh_gelu(NetworkBuilder& builder, const std::string& name, NodeId x);

NodeId add_hard_sigmoid(NetworkBuilder& builder, const std::string& name, NodeId x);
NodeId add_hard_swish(NetworkBuilder& builder, const std::string& name, NodeId x);
NodeId add_elu(NetworkBuilder& builder, const std::string& name, NodeId x, float alpha);

/// Divides by the root of the channels' mean square, plus `epsilon` under that root.
NodeId add_rms_norm(NetworkBuilder& builder, const std::string& name, NodeId x, float epsilon);
/// The same, after taking away their mean.
NodeId add_layer_norm(NetworkBuilder& builder, const std::string& name, NodeId x, float epsilon);

} // namespace upshade
