#pragma once

// The frames that shaders are timed on. One that skips calm areas is faster on some than on others.

#include "graph/image.h"

namespace upshade {

/// A fine grid of noise. Every tile has detail and calm pixels too, so nothing can be left out.
Image worst_frame(int width, int height);

/// Shapes amid gradients, with detail in as many tiles as the average frame of anime has.
Image typical_frame(int width, int height);

/// The picture, repeated or cut off.
Image as_frame(const Image& picture, int width, int height);

} // namespace upshade
