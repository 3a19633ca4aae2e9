#pragma once

#include "network/image.h"
#include "network/operations.h"

namespace upshade {

/// The image with `margin` more pixels on every side.
Image pad(const Image& image, int margin, Padding padding);

Image convolve(const Image& image, const Conv& conv);

} // namespace upshade
