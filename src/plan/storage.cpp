#include "plan/storage.h"

#include "base/limits.h"
#include "plan/pass_layout.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

/// The grid that wastes least.
Size grid_for(int planes) {
    if (planes > most_planes_at_4k) {
        const int across = static_cast<int>(std::sqrt(planes * 9 / 16.0));
        return {across, divide_up(planes, across)};
    }
    Size best{grid_at_4k.width, divide_up(planes, grid_at_4k.width)};
    for (int across = grid_at_4k.width - 1; across >= 1; --across) {
        const Size grid{across, divide_up(planes, across)};
        if (grid.height <= grid_at_4k.height && grid.area() < best.area())
            best = grid;
    }
    return best;
}

void share_buffers(Plan& plan) {
    std::vector<int> last_reader(plan.passes.size());
    for (int index = 0; index < std::ssize(plan.passes); ++index)
        for (const int read : plan.passes[index].reads)
            last_reader[read] = index;
    std::vector<int> busy_until;
    for (int index = 0; index + 1 < std::ssize(plan.passes); ++index) {
        Pass& pass = plan.passes[index];
        const auto free =
            std::ranges::find_if(busy_until, [&](int until) { return until < index; });
        pass.buffer = static_cast<int>(free - busy_until.begin());
        if (free == busy_until.end()) {
            busy_until.push_back(0);
            plan.buffers.push_back(0);
        }
        busy_until[pass.buffer] = last_reader[index];
        plan.buffers[pass.buffer] = std::max(plan.buffers[pass.buffer], pass.planes);
    }
}

} // namespace

void assign_storage(Plan& plan) {
    const std::vector<StepId> last_use = last_uses(plan.program);
    for (int index = 0; index < std::ssize(plan.passes); ++index) {
        Pass& pass = plan.passes[index];
        int plane = 0;
        for (const Task& task : pass.tasks) {
            for (const StepId input : plan.program[task.step].inputs) {
                if (input == source_step || input >= pass.tasks.front().step)
                    continue;
                if (const int from = plan.stored.at(input).pass;
                    !std::ranges::count(pass.reads, from))
                    pass.reads.push_back(from);
            }
            if (pass.planes > 0 && last_use[task.step] > pass.tasks.back().step) {
                plan.stored[task.step] = {index, plane, plan.planes_of(task.step)};
                plane += plan.planes_of(task.step);
            }
        }
        pass.grid = grid_for(pass.planes);
        if (plan.target == Target::mpv && pass.planes > most_planes_at_4k) {
            const Size so_far = plan.largest_source.value_or(Size{3840, 2160});
            plan.largest_source = {
                std::min(so_far.width, limits::texture_side / pass.grid.width),
                std::min(so_far.height, limits::texture_side / pass.grid.height)};
        }
    }
    if (plan.target == Target::webgpu)
        share_buffers(plan);
}

} // namespace upshade
