#pragma once

#include "plan/plan.h"

namespace upshade {

/// As many pictures of 3840x2160 as fit a texture.
constexpr Size grid_at_4k{4, 7};
constexpr int most_planes_at_4k = grid_at_4k.width * grid_at_4k.height;

/// Decides where results lie between passes: `stored`, `buffers`, `largest_source`, and each pass's
/// reads, grid and buffer.
void assign_storage(Plan& plan);

} // namespace upshade
