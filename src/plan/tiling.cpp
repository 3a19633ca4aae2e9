#include "plan/tiling.h"

#include "plan/weights.h"

#include <algorithm>

namespace upshade {
namespace {

std::vector<Workgroup> candidate_workgroups(const Plan& plan, const Overrides& overrides) {
    std::vector<Size> tiles;
    for (const int width : {8, 16, 32, 64})
        for (int height = 1; height <= 64; height += height < 4 ? 1 : 2)
            tiles.push_back({width, height});
    if (overrides.tile)
        tiles = {*overrides.tile};

    // A core has four schedulers, and counts in between leave some of them short of work.
    std::vector<int> thread_counts{32, 64, 128, 256};
    if (plan.target == Target::mpv && !uses_matrices(plan.math))
        thread_counts.insert(thread_counts.end(), {384, 512});
    if (overrides.threads)
        thread_counts = {*overrides.threads};

    std::vector<Workgroup> workgroups;
    for (const Size tile : tiles)
        for (const int threads : thread_counts)
            if (!uses_matrices(plan.math) || threads % plan.subgroup == 0)
                workgroups.push_back({tile, threads});
    return workgroups;
}

} // namespace

Tiler::Tiler(const Plan& plan, const Overrides& overrides)
    : plan_(plan), overrides_(overrides), workgroups_(candidate_workgroups(plan, overrides)) {}

const std::optional<Tiler::Choice>& Tiler::choice(const Task& outline, std::size_t workgroup) {
    const auto [entry, fresh] =
        choices_[{outline.step, outline.kernel, outline.untiled}].try_emplace(workgroup);
    if (fresh) {
        std::optional<Task> task = Task{.step = outline.step};
        if (outline.kernel == Kernel::stem)
            task = stem_task(plan_, outline.step);
        else if (outline.kernel != Kernel::formula)
            task = best_convolution(plan_, outline.step, workgroups_[workgroup], outline.untiled,
                                    overrides_);
        if (task)
            entry->second = {*task, task_cost(plan_, *task, workgroups_[workgroup]),
                             constant_cells(plan_, *task)};
    }
    return entry->second;
}

std::optional<Pass> Tiler::fit(const Pass& layout) {
    // Passes are tried from the first step to the last, so earlier choices will not be asked for.
    choices_.erase(choices_.begin(),
                   choices_.lower_bound({layout.tasks.back().step - most_steps, {}, false}));
    std::optional<std::size_t> best;
    double best_cost = 0;
    Pass pass = layout;
    std::vector<TaskCost> costs;
    // Sizes everything for a workgroup, and says whether it fits.
    const auto size_for = [&](std::size_t index) {
        pass.computed = workgroups_[index].computed;
        pass.threads = workgroups_[index].threads;
        pass.constant_cells = pass.staging_cells = pass.source_words = 0;
        if (std::min(pass.kept().width, pass.kept().height) < 1 ||
            pass.shared_bytes() > plan_.shared_limit)
            return false;
        costs.clear();
        for (Task& outline : pass.tasks) {
            const auto& chosen = choice(outline, index);
            if (!chosen)
                return false;
            costs.push_back(chosen->cost);
            outline.constants_at = pass.constant_cells;
            pass.constant_cells += chosen->constant_cells;
            for (const Run& run : chosen->task.runs)
                pass.staging_cells =
                    std::max(pass.staging_cells, run.turn_cells * run.staged_turns);
            if (outline.kernel == Kernel::stem) {
                const Conv& conv = plan_.program[outline.step].convolution()->conv;
                const int reach = pass.residents.at(outline.step).reach + conv.kernel / 2;
                pass.source_words = pass.kept().grown(reach).area() * conv.inputs;
            }
        }
        if (pass.shared_bytes() > plan_.shared_limit)
            return false;
        estimate(plan_, pass, costs);
        return true;
    };

    for (std::size_t index = 0; index < workgroups_.size(); ++index)
        if (size_for(index) && (!best || pass.cost() < best_cost)) {
            best = index;
            best_cost = pass.cost();
        }
    if (!best)
        return std::nullopt;
    size_for(*best);
    for (Task& outline : pass.tasks) {
        Task task = choice(outline, *best)->task;
        task.fills = outline.fills;
        task.constants_at = outline.constants_at;
        outline = std::move(task);
    }
    return pass;
}

} // namespace upshade
