#pragma once

#include "schedule/plan.h"

namespace upshade {

/// As many pictures of 3840x2160 as fit a texture.
constexpr Size grid_at_4k{4, 7};
constexpr int most_planes_at_4k = grid_at_4k.width * grid_at_4k.height;

/// Lowers the largest source until the pass's texture fits.
void admit_texture(Storage& storage, const Pass& pass, const InputStage& input_stage);

/// For each pixel of the picture, those of a pass.
double area_of(const Pass& pass, const InputStage& input_stage);

/// Gives each compute pass's results a place, and links the passes that read them.
void assign_storage(Plan& plan);

} // namespace upshade
