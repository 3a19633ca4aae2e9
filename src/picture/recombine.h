#pragma once

#include "network/image.h"

namespace upshade {

/// The picture, with its own channels, at the size of `enlarged`, which holds its luma, RGB or
/// RGBA. The chroma and alpha that `enlarged` lacks are enlarged with Lanczos3.
Image recombine(const Image& picture, Image enlarged);

/// The whole factor by which `picture` has grown. Anything else is an Error.
int scale_between(const Image& picture, const Image& enlarged);

/// Grey or RGB, as the picture is.
Image without_alpha(const Image& picture);

} // namespace upshade
