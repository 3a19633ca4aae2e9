#include "schedule/stream_cost.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace upshade {
namespace {

/// What one subgroup issues for a chore in a tick.
double chore_instructions(const Pass& pass, const Chore& chore, const GpuProfile& gpu) {
    const Problem& problem = pass.tasks.front()->problem;
    const Program& program = problem.program;
    const int threads = chore.subgroups * problem.machine.subgroup;
    switch (chore.kind) {
    case Chore::Kind::compute:
        return pass.tasks[chore.step - pass.tasks.front()->id]->cost(gpu).cycles *
               gpu.instructions_per_cycle;
    case Chore::Kind::fill:
        return gpu.stream_fill_instructions * program[chore.step].planes() / chore.parts;
    case Chore::Kind::save:
        return gpu.stream_save_instructions * program[chore.step].planes() / chore.parts;
    case Chore::Kind::head:
        break;
    }
    const int pixels = pass.tile.kept().width * program.shuffle() * program.shuffle();
    return gpu.stream_head_instructions * divide_up(pixels, threads) *
           (program.colour == Colour::luma ? 1 : gpu.stream_colour_factor);
}

double wait_of(const Chore& chore, const GpuProfile& gpu) {
    if (chore.kind == Chore::Kind::fill)
        return chore.fetches_ahead ? gpu.stream_ahead_wait : gpu.stream_fill_wait;
    return chore.kind == Chore::Kind::save ? gpu.stream_save_wait : gpu.stream_chore_wait;
}

/// What a chore takes of the texture units in a tick.
double texture_cycles(const Pass& pass, const Chore& chore, const GpuProfile& gpu) {
    const Program& program = pass.tasks.front()->problem.program;
    const double cycles =
        chore.kind == Chore::Kind::fill   ? gpu.stream_read_cycles * program[chore.step].planes()
        : chore.kind == Chore::Kind::save ? gpu.stream_write_cycles * program[chore.step].planes()
        : chore.kind == Chore::Kind::head
            ? gpu.stream_output_cycles * program.shuffle() * program.shuffle()
            : 0;
    return cycles * pass.tile.kept().width;
}

bool is_like(const Pass& pass, const StreamTask& task, const StreamTask* other) {
    const auto traits = [&](const StreamTask& of) {
        return std::pair{of.cost(of.machine.gpu).cycles, pass.layout.residents.at(of.id).rows};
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

/// A tick takes as long as its slowest subgroup, the busiest scheduler or the texture units. Other
/// workgroups of the core fill in for the first.
double tick_cycles(const Pass& pass, const GpuProfile& gpu) {
    const Machine& machine = pass.tasks.front()->machine;
    std::vector<double> waits(pass.tile.workgroup.threads / machine.subgroup);
    std::vector<double> loads(gpu.schedulers);
    const auto add = [&](int subgroup, double wait, double load) {
        waits[subgroup] += wait;
        loads[subgroup % gpu.schedulers] += load;
    };
    int subgroup = 0;
    int operands = 0;
    double code = 0;
    const StreamTask* previous = nullptr;
    for (const auto& task : pass.stream->convolutions) {
        const TaskCost cost = task->cost(gpu);
        operands = std::max(operands, cost.registers);
        code += is_like(pass, *task, std::exchange(previous, task.get())) ? 0 : cost.instructions;
        for (int team = 0; team < task->teams(); ++team)
            add(subgroup++, gpu.stream_team_wait + gpu.stream_lone_team_factor * cost.cycles,
                cost.cycles);
    }
    double textures = 0;
    for (const Chore& chore : pass.stream->chores) {
        textures += texture_cycles(pass, chore, gpu);
        const double instructions =
            gpu.stream_chore_instructions + chore_instructions(pass, chore, gpu);
        code += instructions;
        for (int i = 0; i < chore.subgroups; ++i)
            add(chore.first_subgroup + i,
                (chore.first_subgroup + i < subgroup ? gpu.stream_busy_wait : 0) +
                    wait_of(chore, gpu) + gpu.stream_lone_instruction * instructions,
                gpu.stream_shared_instruction * instructions);
    }
    const int allowed =
        std::min(gpu.most_stream_registers, gpu.registers / pass.tile.workgroup.threads);
    const double wanted =
        held_registers(pass) + gpu.stream_spare_registers + gpu.stream_operand_share * operands;
    const double lacking = std::max(0.0, wanted - allowed);
    const int resident = std::min(
        resident_streams(pass, gpu),
        resident_workgroups(gpu, pass.tile, static_cast<int>(wanted * gpu.stream_squeeze)));
    return (overlapped(
                {std::ranges::max(loads), textures,
                 gpu.stream_fetch_cycles * std::max(0.0, code - gpu.stream_cached_instructions),
                 std::ranges::max(waits) / std::pow(resident, gpu.stream_hiding)},
                gpu) +
            gpu.stream_barrier_cycles / resident + gpu.stream_team_cycles * subgroup +
            gpu.stream_subgroup_cycles * static_cast<double>(waits.size())) *
           (1 + gpu.stream_spill_factor * lacking * std::pow(code / 1000, gpu.stream_spill_growth));
}

} // namespace

int held_registers(const Pass& pass) {
    int bytes = 0;
    for (const auto kind : {&StreamTask::held_weights, &StreamTask::held_sums})
        for (const HeldMatrices& held : pass.stream->held(kind))
            bytes += held.count * held.bytes;
    return bytes / 4 / pass.tasks.front()->machine.subgroup;
}

int resident_streams(const Pass& pass, const GpuProfile& gpu) {
    return resident_workgroups(gpu, pass.tile, held_registers(pass) + gpu.usual_spare_registers);
}

int count_roles(const Pass& pass) {
    const StreamTask* previous = nullptr;
    return static_cast<int>(std::ranges::count_if(pass.stream->convolutions, [&](const auto& task) {
        return !is_like(pass, *task, std::exchange(previous, task.get()));
    }));
}

Cost stream_cost(const Pass& pass, const GpuProfile& gpu) {
    const Program& program = pass.tasks.front()->problem.program;
    double planes = pass.head ? program.shuffle() * program.shuffle() : pass.layout.planes;
    int lag = 0;
    for (const auto& [step, resident] : pass.layout.residents) {
        lag = std::max(lag, resident.lag);
        if (step != source_step && step < pass.tasks.front()->id)
            planes += program[step].planes();
    }
    // At the ends of a workgroup's rows only some of the layers have work.
    const double rows =
        1.0 * usual_frame.area() / pass.tile.kept().width / pass.stream->most_workgroups;
    const double ramp =
        1 + (gpu.stream_ramp_factor * (lag + 2 * pass.layout.held_halo) + gpu.stream_start_ticks) /
                rows;
    const double caution = pass.tasks.front()->machine.cores == 0
                               ? std::pow(gpu.unknown_cores_factor, resident_streams(pass, gpu))
                               : 1;
    return {tick_cycles(pass, gpu) * ramp * caution / pass.tile.kept().width,
            planes * (gpu.stream_plane_cycles + gpu.plane_move_cycles) + gpu.pass_cycles};
}

} // namespace upshade
