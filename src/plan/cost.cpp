#include "plan/cost.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

constexpr double instructions_per_cycle = 128;
constexpr double matrix_macs_per_cycle = 1200;
constexpr double shared_bytes_per_cycle = 128;
constexpr double texels_per_cycle = 4;
/// Between an H100 (13) and a consumer card (7), so that a tie goes to the plan that moves less.
constexpr double memory_bytes_per_cycle = 9;
constexpr int core_shared_bytes = 160 << 10;
constexpr int core_registers = 65536;
constexpr double cached_instructions = 6000;

TaskCost portable_cost(const Plan& plan, const Task& task, const Convolution& work) {
    const int kernel = work.conv.kernel;
    const double per_instruction = plan.math == Math::fp32 ? 1 : 2;
    const bool wide_sums = plan.math == Math::fp32 || work.int8();
    const int sums = task.rows * task.group_channels;
    const int window = task.rows + kernel - 1;
    double instructions = 6.0 * sums;
    double loads = 0;
    double text = 0;
    for (const Run& run : task.runs) {
        const int turns = run.units * kernel;
        const double turn =
            sums * kernel * run.unit_channels / per_instruction + (task.float_sums ? 2 * sums : 0);
        const double weight_loads = static_cast<double>(run.turn_cells) / task.groups;
        instructions += turns * (turn + weight_loads + window);
        loads += turns * (window * (task.untiled ? 64 : 16) + weight_loads * 8);
        if (run.staged_turns > 0)
            instructions += 60.0 * turns / run.staged_turns;
        text += task.kernel == Kernel::literal ? turns * turn : turn;
    }
    const double per_thread = std::hypot(instructions, loads);
    return {per_thread * task.groups / task.rows / instructions_per_cycle,
            32 + 3 * window + (wide_sums ? sums : sums / 2) + (task.float_sums ? sums : 0),
            static_cast<int>(task.kernel == Kernel::literal ? text : 0)};
}

TaskCost matrix_cost(const Plan& plan, const Task& task, const Convolution& work) {
    const int kernel = work.conv.kernel;
    const int bytes = work.int8() ? 1 : 2;
    int inputs = 0;
    for (const Run& run : task.runs)
        inputs += run.units * run.unit_channels;
    const double macs = inputs * kernel * kernel * task.groups * task.group_channels;
    const double products = macs * bytes / 2 / matrix_macs_per_cycle;
    const double pixels = inputs * bytes * kernel * task.groups * (task.rows + kernel - 1.0) /
                          task.rows / shared_bytes_per_cycle;
    const double weights =
        macs * bytes / (task.rows * plan.shape.m) /
        (task.from_lanes ? plane_bytes * texels_per_cycle : shared_bytes_per_cycle);
    const int sum_bytes = task.float_sums || work.int8() ? 4 : 2;
    const int held = task.rows * plan.shape.m * task.group_channels * sum_bytes +
                     kernel * plan.shape_for(work.int8() ? Form::int8 : Form::half).k *
                         task.group_channels * bytes;
    // A narrow subgroup is a CPU's or has the larger register file.
    return {std::hypot(products, pixels, weights) + task.groups * task.group_channels / 24.0,
            32 + held / 4 / std::max(plan.subgroup, 16), 0};
}

} // namespace

TaskCost task_cost(const Plan& plan, const Task& task, Workgroup workgroup) {
    const Step& step = plan.program[task.step];
    const Convolution* work = step.convolution();
    if (!work) {
        const auto operations = std::get<Formula>(step.work).nodes.size() + 2 * step.inputs.size();
        return {static_cast<double>(step.channels * operations) / instructions_per_cycle, 32, 0};
    }
    if (task.kernel == Kernel::stem) {
        const int instructions =
            static_cast<int>(work->conv.weights.size()) / 2 + 2 * step.channels;
        return {(instructions + 60) / instructions_per_cycle, 32, instructions};
    }
    const bool matrix = task.kernel == Kernel::matrix;
    TaskCost cost = matrix ? matrix_cost(plan, task, *work) : portable_cost(plan, task, *work);
    const int width = workgroup.computed.width;
    const int busy =
        task.bands * task.groups * (matrix ? width / plan.shape.m * plan.subgroup : width);
    // Idle threads leave their cycles to other workgroups, but keep their registers.
    cost.cycles *= std::sqrt(static_cast<double>(std::max(workgroup.threads, 32)) / busy);
    return cost;
}

void estimate(const Plan& plan, Pass& pass, std::span<const TaskCost> costs) {
    const Size kept = pass.kept();
    const auto area_of = [&](StepId step) {
        return kept.grown(pass.residents.at(step).reach).area();
    };
    double cycles = 0;
    double planes_read = 0;
    int registers = 0;
    int instructions = 0;
    for (std::size_t i = 0; i < costs.size(); ++i) {
        const Task& task = pass.tasks[i];
        const bool by_pixel = task.kernel == Kernel::formula || task.kernel == Kernel::stem;
        cycles += costs[i].cycles * (by_pixel ? area_of(task.step) : pass.computed.area()) + 60;
        registers = std::max(registers, costs[i].registers);
        instructions += costs[i].instructions;
        for (const StepId input : plan.program[task.step].inputs)
            if (input != source_step && !pass.holds(input, task.step))
                planes_read += plan.planes_of(input) * area_of(task.step);
        for (const StepId fill : task.fills)
            planes_read += plan.planes_of(fill) * area_of(fill);
    }
    const int workgroups = std::max(1, std::min(core_shared_bytes / pass.shared_bytes(),
                                                core_registers / (registers * pass.threads)));
    // Few threads cannot hide latency, and few workgroups cannot hide each other's barriers.
    const double waiting = 1 + 64.0 / (workgroups * pass.threads) + 0.3 / workgroups;
    const double fetching = std::max(1.0, std::sqrt(instructions / cached_instructions));
    pass.work_cost = cycles * waiting * fetching / kept.area();
    pass.traffic_cost =
        (planes_read / kept.area() + pass.planes) * plane_bytes / memory_bytes_per_cycle + 1;
}

} // namespace upshade
