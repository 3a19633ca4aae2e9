#include "schedule/plan.h"

#include "schedule/detail.h"
#include "schedule/fragment/passes.h"
#include "schedule/fusion.h"
#include "schedule/storage.h"
#include "schedule/table.h"

namespace upshade {

Result<Plan> schedule(Problem problem, const Overrides& overrides) {
    Plan plan{std::move(problem)};
    plan.base = base_method(plan.problem);
    if (needs_vulkan(plan.machine().math) && plan.machine().target.may_be_vulkan)
        plan.rounding = {.floats = !plan.machine().gpu.converts_exactly, .halves = false};
    if (plan.machine().math == Math::fragment) {
        schedule_fragments(plan, overrides);
        return plan;
    }
    Result<std::vector<Pass>> passes = fuse(plan.problem, overrides);
    if (!passes)
        return passes.reason();
    plan.passes = *std::move(passes);
    if (const std::optional<Error> unmet = unmet_override(overrides, plan.problem, plan.passes))
        return *unmet;
    add_detail_passes(plan);
    assign_storage(plan);
    pack_table(plan);
    return plan;
}

} // namespace upshade
