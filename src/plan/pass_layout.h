#pragma once

#include "plan/plan.h"

namespace upshade {

/// What a pass of the steps `first` to `last` holds and for how long, whatever its tile's size:
/// its tasks' steps and fills, residents, stride, margin, apron and planes. `last_use` gives the
/// last step that reads each step.
Pass lay_out(const Plan& plan, StepId first, StepId last, bool untiled,
             const std::vector<StepId>& last_use);

/// For each step, the last step that reads it. The head counts as one past the end.
std::vector<StepId> last_uses(const Program& program);

} // namespace upshade
