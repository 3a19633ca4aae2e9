#pragma once

// How one step is computed, given the workgroup that runs it.

#include "plan/overrides.h"
#include "plan/plan.h"

#include <optional>

namespace upshade {

struct Workgroup {
    Size computed;
    int threads = 0;
};

/// Whether a pass that starts with this step runs it as a stem.
bool can_be_stem(const Step& step);

/// The kernel and the split among teams that the cost model likes best, if any fits. `untiled`
/// reads the inputs from textures.
std::optional<Task> best_convolution(const Plan& plan, StepId step, Workgroup workgroup,
                                     bool untiled, const Overrides& overrides);

Task stem_task(const Plan& plan, StepId step);

} // namespace upshade
