#pragma once

#include "plan/cost.h"
#include "plan/overrides.h"
#include "plan/plan.h"
#include "plan/tasks.h"

#include <optional>

namespace upshade {

/// Longer passes lose more to their margins than they save.
constexpr int most_steps = 16;

/// Searches tile sizes and thread counts for a pass.
class Tiler {
public:
    Tiler(const Plan& plan, const Overrides& overrides);

    /// Completes a pass from lay_out with the cheapest tile that fits, if there is one.
    std::optional<Pass> fit(const Pass& layout);

private:
    struct Choice {
        Task task;
        TaskCost cost;
        int constant_cells = 0;
    };
    const std::optional<Choice>& choice(const Task& outline, std::size_t workgroup);

    const Plan& plan_;
    const Overrides& overrides_;
    std::vector<Workgroup> workgroups_;
    /// Each step is tried in many passes. By step, kind of task and workgroup.
    std::map<std::tuple<StepId, Kernel, bool>, std::map<std::size_t, std::optional<Choice>>>
        choices_;
};

} // namespace upshade
