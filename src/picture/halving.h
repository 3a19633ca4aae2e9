#pragma once

#include "graph/image.h"

namespace upshade {

enum class Halving { box, bicubic, lanczos };

/// Of a picture with even sides, in 8 bits.
Image halve(const Image& picture, Halving halving);

} // namespace upshade
