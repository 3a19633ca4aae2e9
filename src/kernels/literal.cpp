// Columns, unrolled, with the weights in the text.

#include "kernels/columns.h"

#include <algorithm>

namespace upshade {
namespace {

/// More overflow instruction caches and take seconds to compile.
constexpr int most_weights = 2592;

/// Whether its values lie within -1..1, so that larger weights cannot make sums of them overflow.
bool is_clipped(const Step& step) {
    const Convolution* work = step.convolution();
    const Clip* clip =
        work && !work->activation.empty() ? std::get_if<Clip>(&work->activation.back()) : nullptr;
    return clip && clip->low >= -1 && clip->high <= 1;
}

/// The share of the 4x4 blocks that are not all zero.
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

class LiteralTask : public ColumnTask {
public:
    using ColumnTask::ColumnTask;

    int constant_cells() const override { return 0; }

    TaskCost cost(const GpuProfile& gpu) const override {
        TaskCost result = column_cost(gpu, work.int8 ? gpu.literal_int8_mac : gpu.literal_half_mac,
                                      gpu.tile_cell_cycles, 32);
        result.cycles *= idle_factor();
        result.instructions = instructions();
        for (const Loop& loop : loops)
            if (number == Number::half)
                result.half_literals += static_cast<int>(filled_ * loop.turns * loop.depth *
                                                         weight_rows() * split.channels());
        result.fetch_cycles = products(gpu) * gpu.fetch_factor / workgroup.threads;
        return result;
    }

private:
    double filled_share() const override { return filled_; }

    /// Models that were trained with clipped weights are full of ones.
    float gain() const override {
        const auto clipped = [&](StepId input) { return is_clipped(problem.program[input]); };
        if (!machine.gpu.splits_trivial_pairs || work.int8 ||
            std::ssize(work.conv.weights) > most_weights ||
            !std::ranges::all_of(step.inputs, clipped))
            return 1;
        const auto [low, high] = std::ranges::minmax(work.conv.weights);
        return std::max(-low, high) == 1 ? 4 : 1;
    }

    std::string block_literal(Block weights, float factor) const {
        if (weights == Block{})
            return "";
        if (work.int8)
            return cell_literal(weights, Form::int8);
        for (float& value : weights)
            value *= factor;
        // In place of a zero, the smallest half is off by no more than two roundings of a tiny
        // weight.
        const auto is_zero = [](float value) { return from_half(to_half(value)) == 0; };
        if (machine.halves && machine.gpu.splits_trivial_pairs)
            for (std::size_t i = 0; i < weights.size(); ++i)
                if (is_zero(weights[i]) && !is_zero(weights[i ^ 1]))
                    weights[i] = smallest_half;
        return vector_literal("real4x4", weights, machine.halves);
    }

    void write_turn(TileWriter& writer, const Loop& loop, int turn) const {
        Code& code = writer.code;
        const int first = loop.first_channel + turn / window * loop.depth;
        code.comment(fmt::format("Column {} of the kernel, over input channels {} to {}.",
                                 turn % window, first,
                                 std::min(first + loop.depth, loop.end_channel) - 1));
        code.let("int", "top", "{}",
                 plus("corner", turn % window * writer.tile.pitch() + turn / window +
                                    writer.slot(loop.input) + loop.first_cell));
        load_column(writer, loop);
        multiply(code, loop, /*loads_weights=*/false,
                 [&, factor = gain()](int row, int in, int out) {
                     return block_literal(block(loop, turn, row, in, out), factor);
                 });
    }

    void write_loops(TileWriter& writer, Placement, std::span<const Loop> some) const override {
        writer.code.barrier();
        writer.code.when(working(), [&] {
            for (const Loop& loop : some)
                for (int turn = 0; turn < loop.turns; ++turn)
                    writer.code.block([&] { write_turn(writer, loop, turn); });
        });
    }
    bool ends_in_barrier() const override { return false; }

    std::string constant(const TileWriter&, Placement, ValueType type, int vector,
                         int quad) const override {
        return literal_constants(type, quad, machine.halves)(*work.channel_vectors()[vector]);
    }

    double filled_ = filled_share_of(work.conv);
};

bool literal_takes(const Machine& machine, const Step& step) {
    return step.convolution() && !uses_matrices(machine.math);
}

Tasks literal_tasks(const Request& request) {
    const Conv& conv = request.problem.program[request.step].convolution()->conv;
    if (!request.forced && std::ssize(conv.weights) > most_weights)
        return {};
    // Every thread runs the same text, so all channels are one group.
    Tasks tasks = ColumnTask::offer<LiteralTask>(request);
    tasks.resize(std::min<std::size_t>(tasks.size(), 1));
    return tasks;
}

} // namespace

extern const Kernel literal_kernel{"literal", Access::tile, literal_takes, literal_tasks};

} // namespace upshade
