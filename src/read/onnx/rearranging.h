#pragma once

// Operators that move the picture's values about, and compute none.

#include "read/onnx/call.h"
#include "read/onnx/layers.h"

namespace upshade::onnx {

Features concat(const Call& call, Layers& layers);
Features depth_to_space(const Call& call, Layers& layers);
Features space_to_depth(const Call& call, Layers& layers);
Features slice(const Call& call, Layers& layers);
Features split(const Call& call, Layers& layers);
Features tile(const Call& call, Layers& layers);
Features pad(const Call& call, Layers& layers);
/// Adds what a Pad left for the node of this name.
Features with_margin(const std::string& name, Features features, Layers& layers);

/// With its channels repeated, to the shape that it and `other` broadcast to.
Features spread(Features features, const Shape& other, Layers& layers);

/// By how much more the picture would have to be unshuffled for this node to only move channels.
std::int64_t blocks_needed(const Call& call);

} // namespace upshade::onnx
