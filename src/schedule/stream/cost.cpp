#include "schedule/stream/cost.h"

#include "schedule/detail.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace upshade {
namespace {

struct JobCost {
    /// What one subgroup issues in a tick, and how long it waits beside that.
    double instructions = 0;
    double wait = 0;
};

/// What a formula spends on reading textures. A few planes arrive together, and cost nothing.
/// With more it waits for each in turn, and each costs twice as much as in a load.
double fetching_instructions(const Problem& problem, const Layout& layout, NodeId step,
                             const GpuProfile& gpu) {
    constexpr int planes_at_once = 8;
    int planes = 0;
    for (const NodeId input : problem[step].inputs)
        if (problem[step].is<Formula>() && !layout.holds(input, step))
            planes += problem.planes_of(input);
    return planes > planes_at_once ? 2 * gpu.stream_loading_instructions * planes : 0;
}

JobCost job_cost(const Problem& problem, const StreamPass& pass, const PixelJob& job,
                 const GpuProfile& gpu) {
    switch (job.kind) {
    case PixelJob::Kind::compute: {
        const Conv* stem = problem[job.step].conv();
        return {cost_of(problem, pass.task_of(job.step), pass.threads, gpu).cycles *
                        gpu.instructions_per_cycle +
                    fetching_instructions(problem, pass.layout, job.step, gpu),
                gpu.stream_job_wait +
                    (stem && stem->border_depth > 0 ? gpu.stream_border_wait : 0)};
    }
    case PixelJob::Kind::load:
        return {gpu.stream_loading_instructions * problem.planes_of(job.step) / job.parts,
                job.prefetches ? gpu.stream_ahead_wait : 0};
    case PixelJob::Kind::store:
        return {0, gpu.stream_storing_wait};
    case PixelJob::Kind::output:
        break;
    }
    const int shuffle = problem.shuffle();
    const int each =
        divide_up(pass.width() * shuffle * shuffle, job.subgroups * problem.machine.subgroup);
    return {gpu.stream_output_instructions * each *
                (problem.input().colour == Colour::luma ? 1 : gpu.stream_colour_factor),
            gpu.stream_job_wait};
}

bool is_like(const Problem& problem, const StreamPass& pass, const Task& task, const Task* other) {
    const auto traits = [&](const Task& of) {
        return std::pair{cost_of(problem, of, pass.threads, problem.machine.gpu).cycles,
                         pass.rings.at(of.step).rows};
    };
    return other != nullptr && traits(task) == traits(*other);
}

/// Between the longest of the times and their sum.
double overlapped(std::initializer_list<double> times, const GpuProfile& gpu) {
    double sum = 0;
    for (const double time : times)
        sum += std::pow(time, gpu.stream_overlap);
    return std::pow(sum, 1 / gpu.stream_overlap);
}

/// A tick takes as long as its slowest subgroup, the busiest scheduler or fetching its code. Other
/// workgroups of the core fill in for the first.
double tick_cycles(const Problem& problem, const StreamPass& pass, const GpuProfile& gpu) {
    std::vector<double> waits(pass.threads / problem.machine.subgroup);
    std::vector<double> loads(gpu.schedulers);
    const auto add = [&](int subgroup, double wait, double load) {
        waits[subgroup] += wait;
        loads[subgroup % gpu.schedulers] += load;
    };

    int teams = 0;
    int operands = 0;
    double code = 0;
    const Task* previous = nullptr;
    for (const Task* task : pass.convolutions()) {
        const TaskCost cost = cost_of(problem, *task, pass.threads, gpu);
        operands = std::max(operands, cost.registers);
        code +=
            is_like(problem, pass, *task, std::exchange(previous, task)) ? 0 : cost.instructions;
        for (int team = 0; team < task->split.teams(); ++team)
            add(teams++, gpu.stream_lone_team_factor * cost.cycles, cost.cycles);
    }
    for (const PixelJob& job : pass.jobs) {
        const JobCost cost = job_cost(problem, pass, job, gpu);
        const double instructions = gpu.stream_job_instructions + cost.instructions;
        code += instructions;
        for (int subgroup = job.first_subgroup; subgroup < job.first_subgroup + job.subgroups;
             ++subgroup)
            add(subgroup, cost.wait + gpu.stream_lone_instruction * instructions,
                gpu.stream_shared_instruction * instructions);
    }

    const int allowed = std::min(gpu.most_stream_registers, gpu.registers / pass.threads);
    const double wanted = held_registers(problem, pass) + gpu.stream_spare_registers +
                          gpu.stream_operand_share * operands;
    const double lacking = std::max(0.0, wanted - allowed);
    const int resident = std::min(resident_streams(problem, pass, gpu),
                                  resident_workgroups(gpu, pass, static_cast<int>(wanted)));
    return (overlapped(
                {std::ranges::max(loads),
                 gpu.stream_fetch_cycles * std::max(0.0, code - gpu.stream_cached_instructions),
                 std::ranges::max(waits) / std::pow(resident, gpu.stream_hiding)},
                gpu) +
            gpu.stream_barrier_cycles / resident + gpu.stream_team_cycles * teams +
            gpu.stream_subgroup_cycles * static_cast<double>(waits.size())) *
           (1 + gpu.stream_spill_factor * lacking);
}

} // namespace

std::vector<HeldMatrices> held_matrices(const Problem& problem, const StreamPass& pass,
                                        HeldMatrices (*of_task)(const Problem&, const Task&)) {
    std::vector<HeldMatrices> all;
    for (const Task* task : pass.convolutions()) {
        const HeldMatrices its = of_task(problem, *task);
        const auto same = std::ranges::find(all, its.kind, &HeldMatrices::kind);
        if (same == all.end())
            all.push_back(its);
        else
            same->count = std::max(same->count, its.count);
    }
    return all;
}

int held_registers(const Problem& problem, const StreamPass& pass) {
    int bytes = 0;
    for (const auto of_task : {held_weights, held_sums})
        for (const HeldMatrices& held : held_matrices(problem, pass, of_task))
            bytes += held.count * held.bytes;
    return bytes / 4 / problem.machine.subgroup;
}

int resident_streams(const Problem& problem, const StreamPass& pass, const GpuProfile& gpu) {
    return resident_workgroups(gpu, pass,
                               held_registers(problem, pass) + gpu.usual_spare_registers);
}

int count_branches(const Problem& problem, const StreamPass& pass) {
    const Task* previous = nullptr;
    return static_cast<int>(std::ranges::count_if(pass.convolutions(), [&](const Task* task) {
        return !is_like(problem, pass, *task, std::exchange(previous, task));
    }));
}

Cost stream_cost(const Problem& problem, const StreamPass& pass, const GpuProfile& gpu) {
    const Layout& layout = pass.layout;
    double planes = layout.last() == problem.last_step() ? problem.shuffle() * problem.shuffle()
                                                         : layout.planes;
    int lag = 0;
    for (const auto& [step, ring] : pass.rings) {
        lag = std::max(lag, ring.lag);
        if (step != Graph::picture && step < layout.first())
            planes += problem.planes_of(step);
    }
    // At the ends of a workgroup's rows only some of the layers have work.
    const double rows = 1.0 * usual_frame.area() / pass.width() / pass.most_workgroups;
    const double ramp =
        1 + (gpu.stream_ramp_factor * (lag + 2 * layout.held_halo) + gpu.stream_start_ticks) / rows;
    const double caution =
        pass.tapers ? std::pow(gpu.unknown_cores_factor, resident_streams(problem, pass, gpu)) : 1;
    return {tick_cycles(problem, pass, gpu) * ramp * caution / pass.width(),
            planes * (gpu.stream_plane_cycles + gpu.plane_move_cycles) + gpu.pass_cycles,
            busy_share(problem, layout, {pass.width(), stream_tile_rows + 2 * lag})};
}

} // namespace upshade
