// The factors are a least-squares fit to GPU timestamps of some 800 passes on a Hopper GPU, where
// the model is typically within 5%. Only their proportions matter.

#include "plan/cost.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

constexpr double instructions_per_cycle = 128;
constexpr double shared_bytes_per_cycle = 128;
constexpr double portable_macs_per_cycle = 256;

constexpr double cached_instructions = 1500;
constexpr double cycles_per_plane_read = 0.75;
constexpr double cycles_per_plane_written = 0.35;
/// Added for consumer cards, which have less bandwidth: a tie goes to the plan that moves less.
constexpr double cycles_per_plane_moved = 0.25;

/// Submitting a pass, and the GPU draining between two.
constexpr double cycles_per_pass = 2.5;

TaskCost portable_cost(const Plan& plan, const Task& task, const Convolution& work, int threads) {
    const bool literal = task.kernel == Kernel::literal;
    const bool wide = plan.math == Math::fp32;
    const int kernel = work.conv.kernel;
    const int window = task.rows + kernel - 1;
    const int sums = task.rows * task.group_channels;
    double macs = 0;
    double cells = 0;
    double weight_cells = 0;
    for (const Run& run : task.runs) {
        macs += run.units * run.unit_channels * kernel * kernel * task.groups * task.group_channels;
        cells += static_cast<double>(run.units * kernel * task.groups * window) / task.rows;
        weight_cells += static_cast<double>(run.units * kernel * run.turn_cells) / task.rows;
    }
    const double per_mac = work.int8() ? (literal ? 0.88 : 0.9) : (literal ? 0.99 : 1.45);
    const double products = macs * (wide ? 2 : 1) / portable_macs_per_cycle;
    const double macs_per_instruction = work.int8() ? 2.67 : wide ? 1 : 2;
    const double instructions = macs * task.rows / task.groups / macs_per_instruction;
    TaskCost cost{.cycles = products * per_mac * (task.float_sums ? 1.08 : 1) +
                            cells * (task.untiled ? 1 : 0.034) + weight_cells * 0.021,
                  .registers = (literal ? 32 : 48) + (work.int8() ? 4 : 8) * task.rows + sums +
                               (work.int8() || wide || task.float_sums ? sums / 2 : 0)};
    if (literal) {
        cost.instructions = instructions;
        cost.fetch_cycles = products * 0.0244 / threads;
    } else {
        // A longer loop takes longer to compile; this breaks ties against it.
        cost.cycles *= 1 + instructions / (task.runs.front().units * kernel) / 20000;
    }
    return cost;
}

TaskCost matrix_cost(const Plan& plan, const Task& task, const Convolution& work) {
    const int kernel = work.conv.kernel;
    const int window = task.rows + kernel - 1;
    const int channels = task.groups * task.group_channels;
    const bool wide_sums = task.float_sums || work.int8();
    double input_bytes = 0;
    for (const Run& run : task.runs)
        input_bytes += run.units * run.unit_channels * (work.int8() ? 1 : 2);
    const double weight_bytes = input_bytes * kernel * kernel * channels;
    const double loaded_bytes =
        0.2 * input_bytes * kernel * task.groups * window / task.rows +
        (task.from_lanes ? 1.35 : 0.38) * weight_bytes / (task.rows * plan.shape.m);
    const int held_bytes = task.rows * task.group_channels * (wide_sums ? 4 : 2) +
                           kernel * task.group_channels * (work.int8() ? 2 : 4);
    const double weight_bytes_per_cycle = work.int8() ? 1780 : task.float_sums ? 2200 : 4000;

    return {.cycles = weight_bytes / weight_bytes_per_cycle +
                      loaded_bytes / shared_bytes_per_cycle + channels / (wide_sums ? 35.0 : 78.0),
            .registers =
                28 + 2 * std::min(window, 8) + held_bytes * plan.shape.m / 4 / plan.subgroup,
            .half_matrices = !wide_sums};
}

/// How many workgroups one core holds.
int resident_workgroups(const Pass& pass, int registers) {
    constexpr int core_shared_bytes = 96 << 10;
    constexpr int core_registers = 65536;
    constexpr int core_threads = 2048;
    // Compilers squeeze a kernel that is slightly over into 128 registers.
    const int allotted = registers < 150 ? std::min(registers, 128) : registers;
    return std::max(
        1, std::min({core_shared_bytes / (pass.shared_bytes() + 256),
                     core_registers / (allotted * pass.threads), core_threads / pass.threads}));
}

/// Few threads cannot hide latency, and few workgroups cannot hide each other's barriers.
double waiting_factor(const Pass& pass, int registers, bool half_matrices) {
    int workgroups = resident_workgroups(pass, registers);
    double factor = pass.threads < 128 ? 1.3 : 1;
    // From this size on NVIDIA runs two workgroups a core, even where three would fit.
    if (pass.shared_bytes() > (24 << 10) - 256) {
        workgroups = std::min(workgroups, 2);
        factor *= (pass.shared_bytes() < (36 << 10) ? 1.18 : 1) * (half_matrices ? 1.3 : 1);
    }
    return factor * (1 + 0.08 / workgroups + 58.0 / (workgroups * pass.threads));
}

} // namespace

TaskCost task_cost(const Plan& plan, const Task& task, Workgroup workgroup) {
    const Step& step = plan.program[task.step];
    const Convolution* work = step.convolution();
    if (!work) {
        const auto operations = std::get<Formula>(step.work).nodes.size() + 2 * step.inputs.size();
        return {static_cast<double>(step.channels * operations) / instructions_per_cycle};
    }
    if (task.kernel == Kernel::stem) {
        const double products = static_cast<double>(work->conv.weights.size()) / 2;
        return {.cycles = (1.5 * products + 10 * step.channels + 200) / instructions_per_cycle,
                .instructions = products};
    }
    const bool matrix = task.kernel == Kernel::matrix;
    TaskCost cost = matrix ? matrix_cost(plan, task, *work)
                           : portable_cost(plan, task, *work, workgroup.threads);
    const int width = workgroup.computed.width;
    const int busy =
        task.bands * task.groups * (matrix ? width / plan.shape.m * plan.subgroup : width);
    // Idle threads leave their cycles to other workgroups, but keep their registers.
    cost.cycles *= std::sqrt(static_cast<double>(workgroup.threads) / busy);
    return cost;
}

void estimate(const Plan& plan, Pass& pass, std::span<const TaskCost> costs) {
    const Size kept = pass.kept();
    const auto area_of = [&](StepId step) {
        return kept.grown(pass.residents.at(step).reach).area();
    };
    double cycles = 0;
    double planes_read = 0;
    TaskCost all;

    for (std::size_t i = 0; i < costs.size(); ++i) {
        const Task& task = pass.tasks[i];
        const bool by_pixel = task.kernel == Kernel::formula || task.kernel == Kernel::stem;
        cycles += costs[i].cycles * (by_pixel ? area_of(task.step) : pass.computed.area()) +
                  8 * pass.threads / instructions_per_cycle;
        all.registers = std::max(all.registers, costs[i].registers);
        all.instructions += costs[i].instructions;
        all.half_matrices |= costs[i].half_matrices;
        all.fetch_cycles += costs[i].fetch_cycles;
        for (const StepId input : plan.program[task.step].inputs)
            if (input != source_step && !pass.holds(input, task.step))
                planes_read += plan.planes_of(input) * area_of(task.step);
        for (const StepId fill : task.fills)
            planes_read += plan.planes_of(fill) * area_of(fill);
    }
    cycles += std::max(0.0, all.instructions - cached_instructions) * all.fetch_cycles *
              pass.computed.area();
    planes_read /= kept.area();
    const int planes_written = pass.planes > 0 ? pass.planes : plan.head.scale * plan.head.scale;
    const double waiting = waiting_factor(pass, all.registers, all.half_matrices);
    pass.work_cost = cycles / kept.area() * waiting;
    // Dot products leave so many issue slots free that most of the waiting for memory is hidden.
    const double exposed = plan.math == Math::dp4a ? 0.3 : waiting;
    pass.traffic_cost =
        (planes_read * cycles_per_plane_read + planes_written * cycles_per_plane_written) *
            exposed +
        (planes_read + planes_written) * cycles_per_plane_moved + cycles_per_pass;
}

} // namespace upshade
