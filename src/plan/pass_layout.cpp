#include "plan/pass_layout.h"

#include "plan/tasks.h"

#include <algorithm>

namespace upshade {
namespace {

bool reads_tile(const Task& task) {
    return task.kernel != Kernel::formula && task.kernel != Kernel::stem && !task.untiled;
}

/// Works backwards from the kept pixels to how far around them everything is needed.
void find_reaches(const Plan& plan, Pass& pass) {
    for (auto task = pass.tasks.rbegin(); task != pass.tasks.rend(); ++task) {
        if (task->kernel == Kernel::stem)
            continue;
        const Step& step = plan.program[task->step];
        const int reach = pass.residents.at(task->step).reach;
        const int radius = step.convolution() ? step.convolution()->conv.kernel / 2 : 0;
        if (step.convolution())
            pass.margin = std::max(pass.margin, reach);
        if (task->untiled)
            continue;
        pass.apron = std::max(pass.apron, radius);
        for (const StepId input : step.inputs)
            if (pass.holds(input, task->step)) {
                int& needed = pass.residents.at(input).reach;
                needed = std::max(needed, reach + radius);
            }
    }
}

/// First fit. A result may take the place of the inputs that its step uses up.
void assign_slots(const Plan& plan, Pass& pass) {
    std::map<StepId, StepId> last_read;
    for (const Task& task : pass.tasks)
        for (const StepId input : plan.program[task.step].inputs)
            last_read[input] = task.step;
    std::map<int, StepId> taken;
    const auto place = [&](StepId step) {
        int slot = 0;
        for (const auto& [start, holder] : taken)
            if (start < slot + plan.cells_of(step))
                slot = start + plan.cells_of(holder);
        taken[slot] = step;
        pass.residents.at(step).slot = slot;
        pass.stride = std::max(pass.stride, slot + plan.cells_of(step));
    };
    const auto release = [&](StepId done) {
        std::erase_if(taken, [&](const auto& entry) { return last_read[entry.second] <= done; });
    };
    for (const Task& task : pass.tasks) {
        release(task.step - 1);
        std::ranges::for_each(task.fills, place);
        release(task.step);
        place(task.step);
    }
}

} // namespace

std::vector<StepId> last_uses(const Program& program) {
    std::vector<StepId> last_use(program.size());
    for (StepId id = 0; id < std::ssize(program); ++id)
        for (const StepId input : program[id].inputs)
            last_use[input] = id;
    last_use.back() = static_cast<StepId>(program.size());
    return last_use;
}

Pass lay_out(const Plan& plan, StepId first, StepId last, bool untiled,
             const std::vector<StepId>& last_use) {
    Pass pass;
    for (StepId id = first; id <= last; ++id) {
        const Step& step = plan.program[id];
        Task& task = pass.tasks.emplace_back(Task{.step = id, .untiled = untiled && id == first});
        // The tiler picks the kernel of any convolution that is no stem.
        if (step.convolution())
            task.kernel =
                id == first && !untiled && can_be_stem(step) ? Kernel::stem : Kernel::looped;
        for (const StepId input : step.inputs)
            if (reads_tile(task) && pass.residents.try_emplace(input, Resident{.since = id}).second)
                task.fills.push_back(input);
        pass.residents[id] = {.since = id};
        if (last_use[id] > last && last + 1 < std::ssize(plan.program))
            pass.planes += plan.planes_of(id);
    }
    find_reaches(plan, pass);
    assign_slots(plan, pass);
    return pass;
}

} // namespace upshade
