// Columns as a loop, with the weights passing through shared memory. The direct kernel is the same
// for inputs that are too large for a tile.

#include "kernels/columns.h"
#include "kernels/packer.h"

namespace upshade {
namespace {

bool direct_takes(const Machine&, const Node& step) {
    return step.is<Conv>() && !step.is_grouped();
}

bool looped_takes(const Machine& machine, const Node& step) {
    return direct_takes(machine, step) && !uses_matrices(machine.math);
}

std::vector<Task> looped_tasks(const Request& request) {
    const Number products = request.problem[request.step].conv()->arithmetic.products;
    std::vector<Task> tasks = column_tasks(request);
    for (Task& task : tasks) {
        task.columns.short_blocks = request.problem.machine.gpu.needs_short_blocks;
        stage_weights(task, [&](const Loop& loop) {
            return weight_rows(task) * loop.depth * task.split.channels() /
                   channels_per_cell(products);
        });
    }
    return tasks;
}

TaskCost looped_cost(const Problem& problem, const Task& task, int threads, const GpuProfile& gpu) {
    const bool int8 = problem[task.step].conv()->arithmetic.int8();
    const bool direct = task.kernel == Kernel::direct;
    TaskCost cost = column_cost(problem, task, gpu,
                                {int8 ? gpu.looped_int8_mac : gpu.looped_half_mac,
                                 direct ? gpu.texture_cell_cycles : gpu.tile_cell_cycles, 48});
    cost.cycles *= 1 + product_instructions(problem, task) / task.loops.front().iterations /
                           gpu.slow_loop_instructions;
    cost.cycles *= idle_factor(task, threads);
    return cost;
}

PackedWeights pack_looped(const Problem& problem, const Task& task) {
    const Conv& conv = *problem[task.step].conv();
    const int quads = task.split.group_channels / 4;
    Packer packer;
    for (const Loop& loop : task.loops)
        for (int iteration = 0; iteration < loop.iterations; ++iteration)
            for (int group = 0; group < task.split.groups; ++group)
                for (int row = 0; row < weight_rows(task); ++row)
                    for (int in = 0; in < loop.depth / 4; ++in)
                        for (int out = group * quads; out < (group + 1) * quads; ++out)
                            for (const float value :
                                 weight_block(conv, loop, {iteration, row, in, out}))
                                packer.add(value, conv.arithmetic.products);
    return {pack_constants(problem, task), packer.cells,
            conv.arithmetic.int8() ? PackedWeights::Part::bytes : PackedWeights::Part::floats};
}

} // namespace

extern const KernelRules looped_rules{"looped",     Access::shared, looped_takes,
                                      looped_tasks, looped_cost,    pack_looped};
extern const KernelRules direct_rules{"direct",     Access::textures, direct_takes,
                                      looped_tasks, looped_cost,      pack_looped};

} // namespace upshade
