#pragma once

// What the families of networks share in reading a state dict.

#include "graph/network.h"
#include "read/options.h"
#include "read/weights/state_dict.h"

namespace upshade {

/// From PyTorch's NAME.weight and NAME.bias.
Conv take_conv(StateDict& weights, const std::string& name, Padding padding);

/// A builder for a network whose first layer is `first`, whose inputs tell luma from colour.
NetworkBuilder builder_for(const std::string& name, const Conv& first, const ReadOptions& options,
                           Colour usual = Colour::rgb);

/// The scale at which the last layer's channels shuffle into a picture.
int scale_of(const NetworkBuilder& builder, NodeId last);

/// A relative of a family has its names and more. Leaving those out would give wrong pixels.
void refuse_other_layers(const StateDict& weights, std::string_view family);

} // namespace upshade
