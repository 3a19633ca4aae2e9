#include "schedule/plan.h"

#include "core/error.h"
#include "schedule/shared_residual.h"
#include "schedule/wide_layers.h"

#include <limits>

namespace upshade {

Problem prepared(Problem problem) {
    return with_wide_layers_cut(with_shared_residual(std::move(problem)));
}

double estimate(Problem problem, const Overrides& overrides) {
    try {
        return total_cost(fuse(prepared(std::move(problem)), overrides).passes);
    } catch (const Error&) {
        return std::numeric_limits<double>::infinity();
    }
}

Plan schedule(Problem problem, const Overrides& overrides) {
    const auto kept = std::make_shared<const Problem>(prepared(std::move(problem)));
    if (kept->machine.math == Math::fragment)
        return schedule_pixels(kept, overrides);
    auto [passes, boundaries] = fuse(*kept, overrides);
    Tasks tasks;
    for (const Pass& pass : passes)
        tasks.insert(tasks.end(), pass.tasks.begin(), pass.tasks.end());
    overrides.check_obeyed(tasks);
    return {kept, passes, boundaries, assign_storage(*kept, passes),
            make_table(kept->machine, passes)};
}

} // namespace upshade
