#pragma once

// A camera stores its sensor's rows and says how to turn them; the PNG that we write cannot.

#include "graph/image.h"

#include <string_view>

namespace upshade {

/// From a JPEG's APP1 segment: 1, which is upright, to 8.
unsigned exif_orientation(std::string_view segment);

/// Any other number leaves the picture as it is.
Image upright(Image stored, unsigned orientation);

} // namespace upshade
