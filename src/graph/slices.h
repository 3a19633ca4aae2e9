#pragma once

#include "graph/network.h"

#include <vector>

namespace upshade {

/// A 1x1 convolution that copies the listed channels, of `inputs` in all.
Conv copying_conv(const std::vector<int>& channels, int inputs);

/// A Conv with only the listed outputs, or an elementwise operation for the listed channels.
Operation for_channels(const Operation& operation, const std::vector<int>& channels);

/// Adds `nodes` to an empty builder, and returns the last. No slice is left: what is sliced is
/// computed in pieces instead, back to the convolutions that it comes from. A slice is then some of
/// the pieces, and the whole is their concat, which costs a convolution nothing to read.
NodeId add_without_slices(NetworkBuilder& builder, const std::vector<Node>& nodes);

} // namespace upshade
