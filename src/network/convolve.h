#pragma once

#include "network/image.h"
#include "network/operations.h"

namespace upshade {

/// The image with `margin` more pixels on every side.
Image pad(const Image& image, int margin, Padding padding);

/// The precision that a sum is rounded to after each product.
enum class Sums { single, half };

Image convolve(const Image& image, const Conv& conv, Sums sums = Sums::single);

} // namespace upshade
