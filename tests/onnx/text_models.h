#pragma once

#include <onnx/onnx_pb.h>

#include <string>

namespace upshade::test {

/// A graph from `x` to `y`, in ONNX's text syntax. It may use the weights w1x1x3, w4x1x1, w4x1x3,
/// w12x3x1 and w25x1x1, which are named for their outputs, inputs and kernel.
onnx::ModelProto model_of(const std::string& nodes, const std::string& input = "float[N,1,H,W]");

} // namespace upshade::test
