// Matrices in a tile. A subgroup computes several rows, so each matrix of weights is used once a
// row and each matrix of pixels once a row of the window.

#include "kernels/matrices.h"

#include <algorithm>

namespace upshade {
namespace {

/// Of weights, for all rows of the window and all groups.
int iteration_matrices(const Task& task) {
    return task.window * task.matrices.across * task.split.groups;
}

bool matrix_takes(const Machine& machine, const Node& step) {
    return step.conv() && !step.is_grouped() && step.conv()->border_depth == 0 &&
           uses_matrices(machine.math);
}

Task matrix_task(const Request& request, Split split) {
    const Machine& machine = request.problem.machine;
    Task task = matrix_unit_task(request, split);
    MatrixChoices& matrices = task.matrices;
    // A lane fetches whole texels of four, and unpacking bytes would cost more than staging them.
    matrices.lane_table = machine.gpu.prefers_lane_table &&
                          !request.problem[request.step].conv()->arithmetic.int8() &&
                          matrices.shape.k * matrices.shape.n >= 4 * machine.subgroup;
    // Staged matrices lie side by side. An odd stride puts their columns into different banks.
    const int column_cells = divide_up(iteration_matrices(task) * matrices.depth_bytes, cell_bytes);
    if (!matrices.lane_table)
        stage_weights(task, [&](const Loop&) { return (column_cells | 1) * matrices.shape.n; });
    if (matrices.repacks)
        task.staging_cells =
            std::max(task.staging_cells,
                     request.workgroup.threads / machine.subgroup * repacking_cells(task));
    return task;
}

std::vector<Task> matrix_tasks(const Request& request) {
    const Machine& machine = request.problem.machine;
    const int width = request.workgroup.computed.width;
    const int block = result_matrices(request.problem[request.step].storage) * machine.shape.n;
    std::vector<Task> tasks;
    if (width % machine.shape.m == 0)
        for (const Split split : splits(request, width / machine.shape.m * machine.subgroup, block))
            tasks.push_back(matrix_task(request, split));
    return tasks;
}

TaskCost matrix_cost(const Problem& problem, const Task& task, int threads, const GpuProfile& gpu) {
    const Conv& conv = *problem[task.step].conv();
    const bool int8 = conv.arithmetic.int8();
    const MatrixChoices& matrices = task.matrices;
    const MatrixShape shape = matrices.shape;
    const Split& split = task.split;
    const int window = task.window;
    const int column = split.rows + window - 1;

    const double rectified =
        1.0 * rectified_iterations(task) * shape.k * split.groups * column / split.rows;
    const double input_bytes =
        static_cast<double>(task.iterations()) / window * matrices.depth_bytes;
    const double weight_bytes = input_bytes * window * window * split.channels();
    const double loaded_bytes =
        gpu.pixel_matrix_load * input_bytes * window * split.groups * column / split.rows +
        (matrices.lane_table ? gpu.lane_matrix_load : 1) * weight_bytes / (split.rows * shape.m);
    const int held_bytes = split.rows * split.group_channels * (matrices.wide_sums ? 4 : 2) +
                           window * split.group_channels * (int8 ? 2 : 4);
    const double rate = int8                 ? gpu.int8_weight_bytes_per_cycle
                        : matrices.wide_sums ? gpu.float_sum_weight_bytes_per_cycle
                                             : gpu.half_sum_weight_bytes_per_cycle;
    const double results =
        matrices.wide_sums ? gpu.wide_results_per_cycle : gpu.half_results_per_cycle;
    return {.cycles =
                (weight_bytes / rate * (is_shallow(conv, task) ? gpu.shallow_matrix_factor : 1) +
                 rectified / gpu.rectified_inputs_per_cycle +
                 loaded_bytes / gpu.shared_bytes_per_cycle + split.channels() / results) *
                idle_factor(task, threads),
            .registers =
                28 + 2 * std::min(column, 8) + held_bytes * shape.m / 4 / problem.machine.subgroup,
            .half_matrices = !matrices.wide_sums,
            .staged_matrices = !matrices.lane_table};
}

void pack_iteration(Packer& packer, const Problem& problem, const Task& task, const Loop& loop,
                    int iteration) {
    const int n = task.matrices.shape.n;
    const int all_across = task.matrices.across * task.split.groups;
    const auto add_column = [&](int matrix, int column) {
        pack_column(packer, problem, task, loop, iteration, matrix / all_across,
                    matrix % all_across * n + column);
    };
    if (task.matrices.lane_table) {
        for (int matrix = 0; matrix < iteration_matrices(task); ++matrix)
            for (int column = 0; column < n; ++column)
                add_column(matrix, column);
        return;
    }
    for (int column = 0; column < n; ++column) {
        const std::size_t end = packer.cells.size() + loop.weight_cells / n;
        for (int matrix = 0; matrix < iteration_matrices(task); ++matrix)
            add_column(matrix, column);
        packer.pad_to(end);
    }
}

PackedWeights pack_matrices(const Problem& problem, const Task& task) {
    Packer packer;
    for (const Loop& loop : task.loops)
        for (int iteration = 0; iteration < loop.iterations; ++iteration)
            pack_iteration(packer, problem, task, loop, iteration);
    using enum PackedWeights::Part;
    const bool int8 = problem[task.step].conv()->arithmetic.int8();
    return {pack_constants(problem, task), packer.cells,
            task.matrices.lane_table ? lanes
            : int8                   ? bytes
                                     : floats};
}

} // namespace

extern const KernelRules matrix_rules{"matrix",     Access::shared, matrix_takes,
                                      matrix_tasks, matrix_cost,    pack_matrices};

} // namespace upshade
