#pragma once

// What a Gather computes. Positions are worked out in whole numbers, so that the CPU and every GPU
// pick the same pixels; codegen/gather.cpp has the same formulas.

#include "graph/image.h"
#include "graph/operations.h"

namespace upshade {

/// Throws an Error if the method does not suit that many input channels.
int gathered_channels(const Gather& gather, int channels);

Image gathered(const Image& image, const Gather::Method& method, int width, int height);

} // namespace upshade
