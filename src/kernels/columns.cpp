#include "kernels/columns.h"

#include <cmath>

namespace upshade {
namespace {

/// For one pixel.
double column_macs(const Task& task) {
    const Split& split = task.split;
    double count = 0;
    for (const Loop& loop : task.loops)
        count += loop.iterations * loop.depth *
                 // Winograd's operands cost an addition each.
                 (loop.terms ? split.channels() + split.groups : task.window * split.channels());
    return count * task.columns.filled_share;
}

/// Those that swap, rectify or add partial sums.
double side_instructions(const Arithmetic& arithmetic, const Task& task, const GpuProfile& gpu) {
    if (arithmetic.products != Number::half)
        return 0;
    const Split& split = task.split;
    const int swaps = gpu.swaps_halves_slowly && !arithmetic.two_sums ? 1 : 0;
    const double adding = arithmetic.fp32_sums()       ? 2
                          : !arithmetic.blocked_sums() ? 0
                          : arithmetic.two_sums        ? 1
                                                       : 0.5;
    double count = 0;
    for (const Loop& loop : task.loops) {
        const double rows =
            loop.terms ? split.rows : static_cast<double>(input_rows(task, loop).size());
        const double pairs = loop.depth / 2.0 * split.groups * rows / split.rows;
        count += loop.iterations *
                 (pairs * (swaps + (loop.sign != 0 ? 1 + swaps : 0)) + adding * split.channels());
    }
    return count * std::sqrt(task.columns.filled_share);
}

/// For a thread's inputs and sums.
int column_registers(const Arithmetic& arithmetic, const Split& split, const GpuProfile& gpu) {
    const int sums = split.rows * split.group_channels;
    const bool wide_sums = arithmetic.products != Number::half || arithmetic.fp32_sums();
    const bool holds_swapped = gpu.soft_limits.registers > 0 && gpu.swaps_halves_slowly &&
                               !arithmetic.int8() && !arithmetic.two_sums;
    const int inputs =
        (arithmetic.int8() ? 4 : 8) + (holds_swapped ? 4 : 0) + (arithmetic.winograd ? 4 : 0);
    return inputs * split.rows + sums + (wide_sums ? sums / 2 : 0) +
           (arithmetic.two_sums ? sums / 4 : 0) + (arithmetic.blocked_sums() ? sums / 4 : 0);
}

} // namespace

std::vector<Task> column_tasks(const Request& request) {
    const Node& step = request.problem[request.step];
    const GpuProfile& gpu = request.problem.machine.gpu;
    const bool int8 = step.conv()->arithmetic.int8();
    const int depth = channels_per_cell(int8 ? Number::int8 : Number::half);
    std::vector<Task> tasks;
    for (Split split :
         splits(request, request.workgroup.computed.width, channels_per_cell(step.storage))) {
        if (split.groups == 1)
            split.group_channels = quads_of(step.channels) * 4;
        tasks.push_back(convolution_task(request, split, depth, true));
        tasks.back().columns = {.swaps_when_loading = gpu.swaps_halves_slowly,
                                .unpacks_singly = gpu.soft_limits.registers > 0 && !int8};
    }
    return tasks;
}

std::ranges::iota_view<int, int> input_rows(const Task& task, const Loop& loop) {
    const int unread = loop.terms == &inner_terms ? 1 : 0;
    return {unread, task.split.rows + task.window - 1 - unread};
}

WeightBlock weight_block(const Conv& conv, const Loop& loop, BlockIndex index) {
    const auto lane = [&](int in, int out) {
        return conv.arithmetic.two_sums ? out ^ ((in ^ out) & 1) : out;
    };
    WeightBlock block{};
    for (int out = 0; out < 4; ++out)
        for (int in = 0; in < 4; ++in)
            block[conv.arithmetic.int8() ? 4 * out + in : 4 * (in ^ out) + lane(in, out)] =
                weight_at(conv, loop, index.iteration, index.row, 4 * index.input_quad + in,
                          4 * index.output_quad + out);
    return block;
}

double product_cycles(const Problem& problem, const Task& task, const GpuProfile& gpu) {
    const bool singles = problem[task.step].conv()->arithmetic.products == Number::single;
    return column_macs(task) * (singles ? 2 : 1) / gpu.half_macs_per_cycle;
}

double product_instructions(const Problem& problem, const Task& task) {
    // Two dot products of four are followed by one addition.
    const Number products = problem[task.step].conv()->arithmetic.products;
    const double macs_each = products == Number::int8 ? 2.67 : products == Number::half ? 2 : 1;
    return column_macs(task) * task.split.rows / task.split.groups / macs_each;
}

TaskCost column_cost(const Problem& problem, const Task& task, const GpuProfile& gpu,
                     ColumnPrices prices) {
    const Arithmetic& arithmetic = problem[task.step].conv()->arithmetic;
    const Split& split = task.split;
    double cells = 0;
    double weight_cells = 0;
    for (const Loop& loop : task.loops) {
        const std::size_t rows = input_rows(task, loop).size();
        cells += static_cast<double>(loop.iterations * split.groups * rows) / split.rows;
        weight_cells += static_cast<double>(loop.iterations * loop.weight_cells) / split.rows;
    }
    return {.cycles = product_cycles(problem, task, gpu) * prices.mac +
                      side_instructions(arithmetic, task, gpu) * gpu.side_instruction /
                          gpu.instructions_per_cycle +
                      cells * prices.cell_cycles + weight_cells * gpu.weight_cell_cycles,
            .registers = prices.registers + column_registers(arithmetic, split, gpu)};
}

} // namespace upshade
