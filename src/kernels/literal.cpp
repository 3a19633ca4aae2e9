// Columns, unrolled, with the weights in the text.

#include "core/half.h"
#include "kernels/columns.h"

#include <algorithm>

namespace upshade {
namespace {

/// Unrolled, such a layer takes seconds to compile, and pays only in fp16 and for a single row.
bool is_large(const Conv& conv) {
    return conv.weights.size() > 3200;
}

bool may_unroll(const Conv& conv, const GpuProfile& gpu) {
    return !is_large(conv) || (std::ssize(conv.weights) <= gpu.most_literal_weights &&
                               conv.arithmetic.products == Number::half);
}

/// Whether its values lie within -1..1, so that larger weights cannot make sums of them overflow.
bool is_clipped(const Node& node) {
    const Conv* conv = node.conv();
    const Clip* clip =
        conv && !conv->activation.empty() ? std::get_if<Clip>(&conv->activation.back()) : nullptr;
    return clip && clip->low >= -1 && clip->high <= 1;
}

/// Models that were trained with clipped weights are full of ones, which some compilers mind. A
/// power of two changes no rounding.
float literal_gain(const Problem& problem, const Node& step) {
    const Conv& conv = *step.conv();
    if (!problem.machine.gpu.splits_trivial_pairs || conv.arithmetic.int8() ||
        std::ssize(conv.weights) > problem.machine.gpu.most_literal_weights ||
        !std::ranges::all_of(step.inputs, [&](NodeId input) { return is_clipped(problem[input]); }))
        return 1;
    const auto [low, high] = std::ranges::minmax(conv.weights);
    return std::max(-low, high) == 1 ? 4 : 1;
}

double filled_share_of(const Conv& conv) {
    const int taps = conv.kernel * conv.kernel;
    const auto is_filled = [&](int out, int in, int tap) {
        for (int o = out; o < std::min(out + 4, conv.outputs); ++o)
            for (int i = in; i < std::min(in + 4, conv.inputs); ++i)
                if (conv.weights[(o * conv.inputs + i) * taps + tap] != 0)
                    return true;
        return false;
    };
    double filled = 0;
    for (int out = 0; out < conv.outputs; out += 4)
        for (int in = 0; in < conv.inputs; in += 4)
            for (int tap = 0; tap < taps; ++tap)
                filled += is_filled(out, in, tap) ? 1 : 0;
    return filled / (quads_of(conv.outputs) * quads_of(conv.inputs) * taps);
}

bool literal_takes(const Machine& machine, const Node& step) {
    return step.conv() && !step.is_grouped() && !uses_matrices(machine.math);
}

std::vector<Task> literal_tasks(const Request& request) {
    const Node& step = request.problem[request.step];
    if (!request.forced && !may_unroll(*step.conv(), request.problem.machine.gpu))
        return {};
    // Every thread runs the same text, so all channels are one group.
    std::vector<Task> tasks = column_tasks(request);
    tasks.resize(std::min<std::size_t>(tasks.size(), 1));
    if (!request.forced && is_large(*step.conv()))
        std::erase_if(tasks, [](const Task& task) { return task.split.rows > 1; });
    for (Task& task : tasks) {
        task.constant_cells = 0;
        task.columns.gain = literal_gain(request.problem, step);
        task.columns.filled_share = filled_share_of(*step.conv());
    }
    return tasks;
}

TaskCost literal_cost(const Problem& problem, const Task& task, int threads,
                      const GpuProfile& gpu) {
    const Arithmetic& arithmetic = problem[task.step].conv()->arithmetic;
    const double mac = arithmetic.int8() ? gpu.literal_int8_mac : gpu.literal_half_mac;
    TaskCost cost = column_cost(problem, task, gpu, {mac, gpu.tile_cell_cycles, 32});
    // AMD's compiler then keeps four sets of sums for each row, with a register for every half.
    if (gpu.soft_limits.registers > 0 && task.split.rows > 1 && arithmetic.two_sums &&
        arithmetic.blocked_sums())
        cost.registers += 3 * task.split.rows * task.split.group_channels;
    cost.cycles *= idle_factor(task, threads);
    cost.instructions = product_instructions(problem, task);
    const double fetching = product_cycles(problem, task, gpu) * gpu.fetch_factor;
    // Measured: a large layer gains nothing from a larger workgroup, and idle threads cost in full.
    // It is exempt from the soft limit on literals.
    if (is_large(*problem[task.step].conv())) {
        cost.fetch_cycles = fetching / 512;
        cost.cycles *= idle_factor(task, threads);
        return cost;
    }
    cost.fetch_cycles = fetching / threads;
    for (const Loop& loop : task.loops)
        if (arithmetic.products == Number::half)
            cost.half_literals +=
                static_cast<int>(task.columns.filled_share * loop.iterations * loop.depth *
                                 weight_rows(task) * task.split.channels());
    return cost;
}

} // namespace

WeightBlock literal_block(const Problem& problem, const Task& task, const Loop& loop,
                          BlockIndex index) {
    const Conv& conv = *problem[task.step].conv();
    WeightBlock block = weight_block(conv, loop, index);
    for (float& value : block)
        value *= task.columns.gain;
    // The smallest half stands in for a zero. To the simulator, which loses denormals, it is one.
    const auto is_zero = [](float value) { return from_half(to_half(value)) == 0; };
    if (conv.arithmetic.products == Number::half && problem.machine.gpu.splits_trivial_pairs)
        for (std::size_t i = 0; i < block.size(); ++i)
            if (is_zero(block[i]) && !is_zero(block[i ^ 1]))
                block[i] = smallest_half;
    return block;
}

extern const KernelRules literal_rules{"literal", Access::shared, literal_takes, literal_tasks,
                                       literal_cost};

} // namespace upshade
