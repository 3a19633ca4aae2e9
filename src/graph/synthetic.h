#pragma once

#include "graph/image.h"

namespace upshade {

/// A luma (1 channel) or RGB (3) picture with the statistics of video: overlapping shaded and
/// textured shapes, outlines and strokes, in 8-bit steps. The same on every machine for one seed.
Image synthetic_picture(int channels, int width, int height, unsigned seed);

} // namespace upshade
