#pragma once

// The pictures on which skipping is judged: what the calm parts of video hold.

#include "graph/image.h"

#include <span>
#include <vector>

namespace upshade {

/// Grain, dither, slow gradients, block edges, thin lines, soft focus and dark scenes, in whole
/// levels of 255. Each comes in each contrast, of which 1 is hard to see.
std::vector<Image> faint_pictures(int channels, std::span<const float> contrasts);

/// Sharp blocks and strokes on such pictures, as subtitles and outlines are.
std::vector<Image> edges_on_faint_pictures(int channels);

/// Single pixels, of the greys and colours that a flat area may have.
std::vector<Image> flat_pictures(int channels);

} // namespace upshade
