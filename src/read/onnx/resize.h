#pragma once

#include "read/onnx/call.h"
#include "read/onnx/layers.h"

namespace upshade::onnx {

/// Resize, and Upsample.
Features resize(const Call& call, Layers& layers);

} // namespace upshade::onnx
