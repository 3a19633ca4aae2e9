#pragma once

#include "graph/resampler.h"
#include "read/onnx/call.h"

namespace upshade::onnx {

/// What a Resize node does to a picture of batch, channels, height and width.
Resampler resampler_of(const Call& call);

} // namespace upshade::onnx
