#pragma once

#include "graph/pieces.h"

namespace upshade {

/// The picture, with its own channels, at the size of `enlarged`, which holds its luma, RGB or
/// RGBA. The chroma and alpha that `enlarged` lacks are enlarged with Lanczos3.
Image recombine(const Image& picture, Image enlarged);

/// The same enlarger, for pictures with any channels. Alpha takes Lanczos3, since many shaders
/// drop it.
Enlarger for_any_picture(Enlarger enlarger);

} // namespace upshade
