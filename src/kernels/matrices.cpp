#include "kernels/matrices.h"

namespace upshade {

Task matrix_unit_task(const Request& request, Split split) {
    const Machine& machine = request.problem.machine;
    const Arithmetic& arithmetic = request.problem[request.step].conv()->arithmetic;
    const MatrixShape shape = machine.shape_for(arithmetic.products);
    const bool repacks = machine.gpu.has_only_wide_sums;
    Task task = convolution_task(request, split, shape.k, false);
    task.matrices = {.shape = shape,
                     // A matrix has no partial sums of its own to block.
                     .wide_sums = arithmetic.int8() || repacks ||
                                  arithmetic.accumulation != Accumulation::plain,
                     .repacks = repacks,
                     .across = split.group_channels / shape.n,
                     .depth_bytes = shape.k * static_cast<int>(arithmetic.products)};
    return task;
}

void pack_column(Packer& packer, const Problem& problem, const Task& task, const Loop& loop,
                 int iteration, int row, int position) {
    const Conv& conv = *problem[task.step].conv();
    const int output = channel_at(problem, task, position);
    for (int input = 0; input < loop.depth; ++input)
        packer.add(weight_at(conv, loop, iteration, row, input, output), conv.arithmetic.products);
}

int rectified_iterations(const Task& task) {
    int count = 0;
    for (const Loop& loop : task.loops)
        count += loop.sign != 0 ? loop.iterations : 0;
    return count;
}

bool is_shallow(const Conv& conv, const Task& task) {
    return !conv.arithmetic.int8() && task.matrices.shape.k <= 8;
}

int repacking_cells(const Task& task) {
    return task.matrices.shape.m * task.split.group_channels / 4;
}

} // namespace upshade
