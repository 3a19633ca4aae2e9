#pragma once

#include "plan/overrides.h"
#include "plan/plan.h"

namespace upshade {

/// Cuts the plan's program into the passes, and picks the tiles, with the least estimated cost.
std::vector<Pass> fuse(const Plan& plan, const Overrides& overrides);

} // namespace upshade
