#pragma once

#include "core/result.h"
#include "schedule/overrides.h"

namespace upshade {

/// The best compute pass of these steps, or what prevents any.
Result<Pass> best_pass(const Problem& problem, const Overrides& overrides, NodeId first,
                       NodeId last);

/// Cuts the steps into the compute passes with the least estimated cost.
Result<std::vector<Pass>> fuse(const Problem& problem, const Overrides& overrides);

} // namespace upshade
