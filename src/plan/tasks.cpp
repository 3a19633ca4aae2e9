#include "plan/tasks.h"

#include "plan/cost.h"
#include "plan/weights.h"

#include <algorithm>

namespace upshade {
namespace {

/// Unrolled weights beyond these overflow instruction caches and take seconds to compile.
constexpr std::size_t most_stem_weights = 4096;
constexpr std::size_t most_literal_weights = 2304;
/// Staging more at a time saves few barriers and crowds out the tile.
constexpr int staging_budget_cells = 320;

bool needs_float_sums(const Plan& plan, const Convolution& work) {
    constexpr int short_sum = 36;
    return plan.float_sums && !work.int8() &&
           work.conv.inputs * work.conv.kernel * work.conv.kernel > short_sum;
}

/// Whether its values lie within -1..1, so that larger weights cannot make sums of them overflow.
bool is_clipped(const Step& step) {
    const Convolution* work = step.convolution();
    const Clip* clip =
        work && !work->activation.empty() ? std::get_if<Clip>(&work->activation.back()) : nullptr;
    return clip && clip->low >= -1 && clip->high <= 1;
}

/// NVIDIA's compiler takes a pair of halves apart to skip a multiplication by 1, and models that
/// were trained with clipped weights are full of ones.
float literal_gain(const Plan& plan, const Step& step) {
    const Convolution& work = *step.convolution();
    if (work.int8() || work.conv.weights.size() > most_literal_weights ||
        !std::ranges::all_of(step.inputs, [&](StepId id) { return is_clipped(plan.program[id]); }))
        return 1;
    const auto [low, high] = std::ranges::minmax(work.conv.weights);
    return std::max(-low, high) == 1 ? 4 : 1;
}

/// Unpacking bytes lane by lane costs more than staging them.
bool can_use_lanes(const Plan& plan, const Convolution& work) {
    const MatrixShape shape = plan.shape_for(Form::half);
    return !work.int8() && shape.k * shape.n >= 4 * plan.subgroup;
}

std::vector<Run> runs_of(const Plan& plan, const Task& task) {
    const Step& step = plan.program[task.step];
    const int kernel = step.convolution()->conv.kernel;
    std::vector<Run> runs;
    int first = 0;
    for (const StepId input : step.inputs) {
        const Step& from = plan.program[input];
        const int end = first + from.channels;
        if (task.kernel == Kernel::matrix) {
            const int unit = plan.shape_for(from.form).k;
            runs.push_back({input, 0, divide_up(from.channels, unit), unit, first, end});
        } else {
            // A last cell that is partly empty gets a shorter loop of its own.
            const int unit = channels_per_cell(from.form);
            const int channels = quads_of(from.channels) * 4;
            const int whole = channels / unit;
            if (whole > 0)
                runs.push_back({input, 0, whole, unit, first, end});
            if (channels % unit > 0)
                runs.push_back({input, whole, 1, channels % unit, first + whole * unit, end});
        }
        first = end;
    }
    if (task.kernel == Kernel::literal || task.from_lanes)
        return runs;
    for (Run& run : runs) {
        run.turn_cells = turn_cells(plan, task, run);
        const int turns = run.units * kernel;
        run.staged_turns = std::clamp(staging_budget_cells / run.turn_cells, 1, turns);
        while (turns % run.staged_turns != 0)
            --run.staged_turns;
    }
    return runs;
}

std::vector<Kernel> kernels_for(const Plan& plan, const Conv& conv, bool untiled,
                                const Overrides& overrides) {
    if (untiled)
        return {Kernel::looped};
    if (uses_matrices(plan.math))
        return {Kernel::matrix};
    if (overrides.kernel)
        return {*overrides.kernel};
    if (conv.weights.size() <= most_literal_weights)
        return {Kernel::literal, Kernel::looped};
    return {Kernel::looped};
}

} // namespace

bool can_be_stem(const Step& step) {
    const Convolution* work = step.convolution();
    return work && !work->int8() && step.inputs == std::vector{source_step} &&
           work->conv.weights.size() <= most_stem_weights;
}

Task stem_task(const Plan& plan, StepId step) {
    return {.step = step,
            .kernel = Kernel::stem,
            .group_channels = quads_of(plan.program[step].channels) * 4,
            .float_sums = needs_float_sums(plan, *plan.program[step].convolution())};
}

std::optional<Task> best_convolution(const Plan& plan, StepId id, Workgroup workgroup, bool untiled,
                                     const Overrides& overrides) {
    const Step& step = plan.program[id];
    const Convolution& work = *step.convolution();
    const Size tile = workgroup.computed;
    const float gain = literal_gain(plan, step);
    std::optional<Task> best;
    double best_cost = 0;
    for (const Kernel kernel : kernels_for(plan, work.conv, untiled, overrides)) {
        const bool matrix = kernel == Kernel::matrix;
        if (matrix && tile.width % plan.shape.m != 0)
            continue;
        const int teams =
            workgroup.threads / (matrix ? tile.width / plan.shape.m * plan.subgroup : tile.width);
        const int channels = plan.cells_of(id) * channels_per_cell(step.form);
        const int block =
            matrix ? result_matrices(step.form) * plan.shape.n : channels_per_cell(step.form);
        const int most_groups = kernel == Kernel::literal ? 1 : channels / block;
        for (int groups = 1; groups <= std::min(most_groups, teams); ++groups) {
            if (channels / block % groups != 0)
                continue;
            int bands = std::min(teams / groups, tile.height);
            while (tile.height % bands != 0)
                --bands;
            Task task{.step = id,
                      .kernel = kernel,
                      .untiled = untiled,
                      .rows = tile.height / bands,
                      .bands = bands,
                      .groups = groups,
                      .group_channels =
                          matrix || groups > 1 ? channels / groups : quads_of(step.channels) * 4,
                      .float_sums = needs_float_sums(plan, work),
                      .weight_gain = kernel == Kernel::literal ? gain : 1,
                      .from_lanes = matrix && can_use_lanes(plan, work)};
            task.runs = runs_of(plan, task);
            const TaskCost cost = task_cost(plan, task, workgroup);
            if (cost.registers > most_registers)
                continue;
            const double rank = (cost.cycles + 2 * cost.instructions * cost.fetch_cycles) *
                                (1 + cost.registers / 2000.0) *
                                (overrides.rows == task.rows ? 0.01 : 1);
            if (!best || rank < best_cost) {
                best = std::move(task);
                best_cost = rank;
            }
        }
    }
    return best;
}

} // namespace upshade
