#include "kernels/grouped.h"

#include "kernels/kernel.h"
#include "kernels/packer.h"

namespace upshade {
namespace {

bool grouped_takes(const Machine&, const Node& step) {
    return step.is_grouped();
}

std::vector<Task> grouped_tasks(const Request& request) {
    const auto [computed, threads] = request.workgroup;
    const int cells = request.problem.cells_of(request.step);
    std::vector<Task> tasks;
    for (int rows = 1; rows <= 8; ++rows) {
        const Split split{rows, computed.height / rows, cells, 8, computed.width};
        // In a tile the results replace the inputs, so all of them wait in registers at once.
        if (computed.height % rows == 0 && (request.kernel == Kernel::grouped_direct ||
                                            split.teams() * split.team_threads <= threads))
            tasks.push_back({request.kernel, request.step,
                             request.problem[request.step].conv()->kernel, split});
    }
    return tasks;
}

TaskCost grouped_cost(const Problem& problem, const Task& task, int threads,
                      const GpuProfile& gpu) {
    const GroupedTable table(problem, task.step);
    const Split& split = task.split;
    const int loaded_rows = split.rows + task.window - 1;
    const int width = table.vector_cells();
    const double load =
        task.kernel == Kernel::grouped ? gpu.tile_cell_cycles : gpu.texture_cell_cycles;
    const double column =
        loaded_rows * load + table.column_cells() * (gpu.texture_cell_cycles / 2 +
                                                     4 * split.rows / gpu.instructions_per_cycle);
    const int items = split.teams() * split.team_threads;
    const double idle = static_cast<double>(divide_up(items, threads)) * threads / items;
    return {.cycles = split.groups * table.input_cells * task.window * column / split.rows *
                      (1 + idle) / 2,
            .registers = 28 + 4 * width * (split.rows + loaded_rows)};
}

PackedWeights pack_grouped(const Problem& problem, const Task& task) {
    const GroupedTable table(problem, task.step);
    const Conv& conv = table.conv;
    Packer packer;
    for (int cell = 0; cell < task.split.groups; ++cell) {
        for (int from = 0; from < table.input_cells; ++from)
            for (int tap = 0; tap < conv.kernel * conv.kernel; ++tap)
                for (int i = 0; i < 8 * table.diagonals; ++i) {
                    const int input = 8 * (table.first_input_cell(cell) + from) + (i % 8 ^ i / 8);
                    packer.add(conv.dense_weight(8 * cell + i % 8, input, tap % conv.kernel,
                                                 tap / conv.kernel),
                               table.number);
                }
        for (const std::vector<float>* values : conv.channel_vectors())
            for (int c = 8 * cell; c < 8 * cell + 8; ++c)
                packer.add(c < conv.outputs ? (*values)[c] : 0, Number::single);
    }
    return {.weights = packer.cells};
}

} // namespace

GroupedTable::GroupedTable(const Problem& problem, NodeId step) : conv(*problem[step].conv()) {
    if (conv.arithmetic.products == Number::single || conv.arithmetic.fp32_sums())
        number = Number::single;
    if (conv.inputs == conv.outputs && 8 % conv.group_inputs() == 0)
        diagonals = conv.group_inputs();
    for (int output = 0; output < conv.outputs; ++output)
        input_cells =
            std::max(input_cells, divide_up(conv.first_input(output) + conv.group_inputs(), 8) -
                                      first_input_cell(output / 8));
}

extern const KernelRules grouped_rules{"grouped",     Access::shared, grouped_takes,
                                       grouped_tasks, grouped_cost,   pack_grouped};
extern const KernelRules grouped_direct_rules{"grouped direct", Access::textures, grouped_takes,
                                              grouped_tasks,    grouped_cost,     pack_grouped};

} // namespace upshade
