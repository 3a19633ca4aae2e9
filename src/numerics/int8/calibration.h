#pragma once

// What int8 learns from pictures.

#include "graph/image.h"
#include "graph/operations.h"

#include <span>
#include <vector>

namespace upshade {

/// For each channel, the interval that int8 should cover, within `bound` and around zero.
std::vector<Clip> channel_ranges(std::span<const Image> samples, Clip bound);

} // namespace upshade
