#pragma once

#include "read/onnx/call.h"
#include "read/onnx/layers.h"

namespace upshade::onnx {

/// Refuses an operator that cannot be applied to the picture, and says what it is for.
void require_known_operator(std::string_view type, bool second_is_picture);

/// Adds to the layers what a node that reads the picture computes.
Features lower(const Call& call, Layers& layers);

} // namespace upshade::onnx
