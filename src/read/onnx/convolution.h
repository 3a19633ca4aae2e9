#pragma once

#include "read/onnx/call.h"
#include "read/onnx/layers.h"

namespace upshade::onnx {

/// Whether it is a Conv that uses up exactly what a Pad added to its input, and so can pad itself.
bool takes_over_margin(const Call& call, const Layers& layers);

/// As the attribute auto_pad asks.
Window::Same same_padding(const Call& call);

/// A Conv or ConvTranspose, which may be grouped, dilated, rectangular or strided.
Features convolve(const Call& call, Layers& layers);

} // namespace upshade::onnx
