#pragma once

#include "graph/image.h"

namespace upshade {

enum class Halving { box, bilinear, bicubic, lanczos };

/// In 8 bits. An odd side is rounded up. `shift` moves the samples to the right, in the picture's
/// pixels.
Image halve(const Image& picture, Halving halving, double shift = 0);

} // namespace upshade
