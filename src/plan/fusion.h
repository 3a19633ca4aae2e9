#pragma once

#include "plan/overrides.h"
#include "plan/plan.h"

namespace upshade {

/// The earlier results that a pass may read. mpv also binds the picture and two tables; WebGPU
/// allows 8 storage buffers.
inline int most_reads(Target target) {
    return target == Target::mpv ? 9 : 6;
}

/// Cuts the plan's program into the passes, and picks the tiles, with the least estimated cost.
std::vector<Pass> fuse(const Plan& plan, const Overrides& overrides);

} // namespace upshade
