#pragma once

// Alpha is straight: a transparent pixel still has a colour, usually black, that nobody chose.

#include "graph/image.h"

namespace upshade {

/// Grey or RGB, as the picture is.
Image without_alpha(const Image& picture);

/// Gives each pixel that is all but invisible the colour of far more opaque ones near it, so that
/// an enlargement does not pull its own into their edge. Alpha stays as it is.
/// templates/webgpu/upshade-transparency.js does the same on the GPU.
Image without_hidden_colour(Image picture);

} // namespace upshade
