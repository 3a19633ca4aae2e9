#pragma once

#include "read/onnx/call.h"
#include "read/onnx/draft.h"

#include <optional>

namespace upshade::onnx {

/// Adds to the draft what a node that reads the picture computes. Nothing if the operator is not
/// known. `padding` overrides that of convolutions.
std::optional<Features> lower(const Call& call, Draft& draft, std::optional<Padding> padding);

} // namespace upshade::onnx
