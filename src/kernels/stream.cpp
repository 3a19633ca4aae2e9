#include "kernels/stream.h"

#include <algorithm>

namespace upshade {
namespace {

TaskCost team_cost(const Problem& problem, const Task& task, int, const GpuProfile& gpu) {
    const Conv& conv = *problem[task.step].conv();
    const bool int8 = conv.arithmetic.int8();
    const MatrixChoices& matrices = task.matrices;
    const MatrixShape shape = matrices.shape;
    const int columns = matrices.columns;
    const int iterations = task.iterations();
    const HeldMatrices weights = held_weights(problem, task);

    const double rate = int8                          ? gpu.stream_int8_bytes_per_cycle
                        : conv.arithmetic.fp32_sums() ? gpu.stream_float_bytes_per_cycle
                                                      : gpu.stream_half_bytes_per_cycle;
    const double products = weights.count * weights.bytes * columns * shape.m / rate *
                            (is_shallow(conv, task) ? gpu.stream_shallow_factor : 1);
    const int results = columns * shape.m * task.split.group_channels;
    const bool has_slopes = conv.channel_vectors().size() > (int8 ? 2U : 1U);
    const double finishing = results * (has_slopes ? gpu.stream_slope_factor : 1) /
                             (int8                 ? gpu.stream_int8_results_per_cycle
                              : matrices.wide_sums ? gpu.stream_float_results_per_cycle
                                                   : gpu.stream_half_results_per_cycle);
    return {.cycles = products + gpu.stream_load_cycles * iterations * columns + finishing,
            .registers = iterations * columns * shape.m * matrices.depth_bytes / 4 /
                         problem.machine.subgroup,
            .instructions = columns * (weights.count * shape.n / 8.0 +
                                       (1 + 2.0 * rectified_iterations(task) / iterations) *
                                           iterations * shape.k / 8 +
                                       task.split.group_channels * (matrices.wide_sums ? 1 : 0.5))};
}

PackedWeights pack_teams(const Problem& problem, const Task& task) {
    const int channels = task.split.group_channels;
    Packer packer;
    for (int group = 0; group < task.split.groups; ++group)
        for (const Loop& loop : task.loops)
            for (int iteration = 0; iteration < loop.iterations; ++iteration)
                for (int row = 0; row < task.window; ++row)
                    for (int position = 0; position < channels; ++position)
                        pack_column(packer, problem, task, loop, iteration, row,
                                    group * channels + position);
    const bool int8 = problem[task.step].conv()->arithmetic.int8();
    return {pack_constants(problem, task), packer.cells,
            int8 ? PackedWeights::Part::bytes : PackedWeights::Part::floats};
}

} // namespace

Task stream_task(const Problem& problem, NodeId step, int width, int parts, int most_channels) {
    const Machine& machine = problem.machine;
    const Number storage = problem[step].storage;
    const int block = result_matrices(storage) * machine.shape.n;
    const int channels = problem.cells_of(step) * channels_per_cell(storage);
    int group = std::max(most_channels / block, 1) * block;
    while (channels % group != 0)
        group -= block;

    Task task = matrix_unit_task({problem, Kernel::stream, step},
                                 {0, parts, channels / group, group, machine.subgroup});
    task.matrices.columns = width / machine.shape.m / parts;
    if (!task.matrices.wide_sums) {
        task.constants = Number::half;
        task.constant_cells /= 2;
    }
    return task;
}

HeldMatrices held_weights(const Problem& problem, const Task& task) {
    using enum HeldMatrices::Kind;
    return {problem[task.step].conv()->arithmetic.int8() ? byte_weights : half_weights,
            task.iterations() * task.window * task.matrices.across,
            task.matrices.depth_bytes * task.matrices.shape.n};
}

HeldMatrices held_sums(const Problem& problem, const Task& task) {
    using enum HeldMatrices::Kind;
    const MatrixChoices& matrices = task.matrices;
    const bool int8 = problem[task.step].conv()->arithmetic.int8();
    return {int8                 ? int_sums
            : matrices.wide_sums ? float_sums
                                 : half_sums,
            (task.window - 1) * matrices.columns * matrices.across,
            matrices.shape.m * matrices.shape.n * (matrices.wide_sums ? 4 : 2)};
}

bool repeats_edge(const Problem& problem, const Task& task) {
    return task.window > 1 && problem[task.step].conv()->padding == Padding::edge;
}

/// The schedule makes these tasks itself, since they depend on each other's teams.
extern const KernelRules stream_rules{"stream", Access::shared, nullptr,
                                      nullptr,  team_cost,      pack_teams};

} // namespace upshade
