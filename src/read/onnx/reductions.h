#pragma once

// Operators that combine pixels without weights, or all the channels of a pixel.

#include "read/onnx/call.h"
#include "read/onnx/layers.h"

namespace upshade::onnx {

/// MaxPool and AveragePool.
Features pool(const Call& call, Layers& layers);
/// The Reduce operators, and the global pools.
Features reduce(const Call& call, Layers& layers);
/// LayerNormalization, RMSNormalization and LpNormalization, across channels.
Features normalise(const Call& call, Layers& layers);
/// Gemm or MatMul of the channels with a constant.
Features linear(const Call& call, Layers& layers);

} // namespace upshade::onnx
