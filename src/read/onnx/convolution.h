#pragma once

#include "read/onnx/call.h"

namespace upshade::onnx {

struct LoweredConv {
    Conv conv;
    /// The pixel shuffle that makes the node's result from the convolution's.
    int scale = 1;
};

/// A Conv or ConvTranspose, grouped, dilated or rectangular as it may be, as a dense square
/// convolution at the size of the network's input. It reads the channels of `input` in order.
LoweredConv lower_convolution(const Call& call, const Features& features, const Shuffle& input);

} // namespace upshade::onnx
