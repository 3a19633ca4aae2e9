#pragma once

// Reads the network back out of an mpv shader, such as CuNNy's and ArtCNN's. No layout is assumed:
// each pass is executed for a few pixels with symbols in place of the picture's values, and what it
// stores must come out as the same convolution everywhere.

#include "network/network.h"
#include "read/options.h"

#include <string_view>

namespace upshade {

/// What is not understood is refused with its line.
Network read_published_shader(std::string_view text, const ReadOptions& options);

} // namespace upshade
