#pragma once

#include "plan/plan.h"

namespace upshade {

/// Textures end at 16384 texels, which is 4 pictures of 3840x2160 across and 7 down.
constexpr Size grid_at_4k{4, 7};
constexpr int most_planes_at_4k = grid_at_4k.width * grid_at_4k.height;

/// Decides where results lie between passes: `stored`, `buffers`, and each pass's reads, grid and
/// buffer.
void assign_storage(Plan& plan);

} // namespace upshade
