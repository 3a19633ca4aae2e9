#include "plan/weights.h"

#include "base/half.h"

#include <bit>
#include <span>

namespace upshade {
namespace {

/// The values are sizes in bytes.
enum class Number { int8 = 1, half = 2, single = 4 };

/// Appends numbers to cells, low bytes first.
class Packer {
public:
    explicit Packer(std::vector<Cell>& cells) : cells_(cells) {}

    int next_cell() const { return static_cast<int>(cells_.size()); }
    void finish_cell() { used_ = cell_bytes; }

    void add(float value, Number number) {
        if (used_ == cell_bytes) {
            cells_.emplace_back();
            used_ = 0;
        }
        const std::uint32_t bits = number == Number::single ? std::bit_cast<std::uint32_t>(value)
                                   : number == Number::half ? to_half(value)
                                                            : static_cast<int>(value) & 0xFF;
        cells_.back()[used_ / 4] |= bits << used_ % 4 * 8;
        used_ += static_cast<int>(number);
    }

private:
    std::vector<Cell>& cells_;
    int used_ = cell_bytes;
};

Number weight_number(const Plan& plan, const Convolution& work) {
    return work.int8() ? Number::int8 : plan.math == Math::fp32 ? Number::single : Number::half;
}

/// Zero for padding. `input` counts within the turn's unit.
float weight_at(const Conv& conv, const Run& run, int turn, int row, int input, int output) {
    const int channel = run.first_channel + turn / conv.kernel * run.unit_channels + input;
    if (channel >= run.end_channel || output >= conv.outputs)
        return 0;
    return conv.weight(output, channel, row, turn % conv.kernel);
}

/// The channel that a kernel computes in this position. Merged result matrices interleave.
int channel_at(const Plan& plan, const Task& task, int position) {
    if (task.kernel != Kernel::matrix || plan.program[task.step].form == Form::half)
        return position;
    const int n = plan.shape.n;
    return position / (2 * n) * 2 * n + position % n * 2 + position / n % 2;
}

/// NVIDIA's compiler takes a pair of halves apart to skip a multiplication by 0, which costs far
/// more than it saves. The smallest half is off by no more than two roundings of a tiny weight.
void keep_pairs_whole(Block& block) {
    const auto is_zero = [](float weight) { return from_half(to_half(weight)) == 0; };
    for (std::size_t i = 0; i < block.size(); ++i)
        if (is_zero(block[i]) && !is_zero(block[i ^ 1]))
            block[i] = smallest_half;
}

void pack_blocks(const Plan& plan, const Task& task, const Run& run, int turn, Packer& packer) {
    const Convolution& work = *plan.program[task.step].convolution();
    const int quads = task.group_channels / 4;
    for (int group = 0; group < task.groups; ++group)
        for (int row = 0; row < work.conv.kernel; ++row)
            for (int in = 0; in < run.unit_channels / 4; ++in)
                for (int out = group * quads; out < (group + 1) * quads; ++out)
                    for (const float weight : weight_block(plan, task, run, turn, row, in, out))
                        packer.add(weight, weight_number(plan, work));
}

/// Column-major matrices, by kernel row and then output. Staged ones lie side by side.
void pack_matrices(const Plan& plan, const Task& task, const Run& run, int turn, Packer& packer) {
    const Convolution& work = *plan.program[task.step].convolution();
    const int n = plan.shape.n;
    const int across = task.groups * task.group_channels / n;
    const int matrices = work.conv.kernel * across;
    const auto add_column = [&](int matrix, int column) {
        const int output = channel_at(plan, task, matrix % across * n + column);
        for (int input = 0; input < run.unit_channels; ++input)
            packer.add(weight_at(work.conv, run, turn, matrix / across, input, output),
                       weight_number(plan, work));
    };
    if (task.from_lanes) {
        for (int matrix = 0; matrix < matrices; ++matrix)
            for (int column = 0; column < n; ++column)
                add_column(matrix, column);
        return;
    }
    for (int column = 0; column < n; ++column) {
        const int end = packer.next_cell() + run.turn_cells / n;
        for (int matrix = 0; matrix < matrices; ++matrix)
            add_column(matrix, column);
        packer.finish_cell();
        if (packer.next_cell() < end)
            packer.add(0, Number::single);
        packer.finish_cell();
    }
}

void pack_constants(const Plan& plan, const Task& task, Packer& packer) {
    if (constant_cells(plan, task) == 0)
        return;
    for (const auto& values : channel_vectors(*plan.program[task.step].convolution()))
        for (int position = 0; position < task.groups * task.group_channels; ++position) {
            const int channel = channel_at(plan, task, position);
            packer.add(channel < std::ssize(values) ? values[channel] : 0, Number::single);
        }
}

/// Packs the weights of every task that takes this form from this place.
void pack_runs(Plan& plan, Form form, bool from_lanes, Packer& packer) {
    const MatrixShape shape = plan.shape_for(form);
    const int matrix_cells = shape.k * shape.n / channels_per_cell(form);
    const int first_cell = packer.next_cell();
    for (Pass& pass : plan.passes)
        for (Task& task : pass.tasks)
            for (Run& run : task.runs) {
                if (task.kernel == Kernel::literal || task.from_lanes != from_lanes ||
                    plan.program[run.input].form != form)
                    continue;
                run.weights_at = from_lanes ? (packer.next_cell() - first_cell) / matrix_cells
                                            : packer.next_cell();
                const int turns = run.units * plan.program[task.step].convolution()->conv.kernel;
                for (int turn = 0; turn < turns; ++turn)
                    (task.kernel == Kernel::matrix ? pack_matrices : pack_blocks)(plan, task, run,
                                                                                  turn, packer);
            }
    if (from_lanes && packer.next_cell() > first_cell)
        plan.lanes = {first_cell, (packer.next_cell() - first_cell) / matrix_cells};
}

} // namespace

std::vector<std::vector<float>> channel_vectors(const Convolution& work) {
    std::vector<std::vector<float>> vectors;
    if (work.int8())
        vectors.push_back(work.sum_scale);
    vectors.push_back(work.conv.bias);
    for (const Operation& operation : work.activation) {
        if (const auto* prelu = std::get_if<Prelu>(&operation))
            vectors.push_back(prelu->slopes);
        if (const auto* affine = std::get_if<Affine>(&operation))
            vectors.insert(vectors.end(), {affine->scale, affine->offset});
    }
    return vectors;
}

int constant_cells(const Plan& plan, const Task& task) {
    if (task.kernel != Kernel::looped && task.kernel != Kernel::matrix)
        return 0;
    const auto vectors = channel_vectors(*plan.program[task.step].convolution());
    return static_cast<int>(vectors.size()) * task.groups * task.group_channels / 4;
}

Block weight_block(const Plan& plan, const Task& task, const Run& run, int turn, int row,
                   int input_quad, int output_quad) {
    const Convolution& work = *plan.program[task.step].convolution();
    Block block{};
    for (int out = 0; out < 4; ++out)
        for (int in = 0; in < 4; ++in)
            block[work.int8() ? 4 * out + in : 4 * (in ^ out) + out] =
                task.weight_gain *
                weight_at(work.conv, run, turn, row, 4 * input_quad + in, 4 * output_quad + out);
    if (task.kernel == Kernel::literal && weight_number(plan, work) == Number::half)
        keep_pairs_whole(block);
    return block;
}

int block_cells(const Plan& plan, const Convolution& work) {
    return std::tuple_size_v<Block> * static_cast<int>(weight_number(plan, work)) / cell_bytes;
}

Cell int8_cell(const Block& block) {
    std::vector<Cell> cells;
    Packer packer(cells);
    for (const float value : block)
        packer.add(value, Number::int8);
    return cells.front();
}

int turn_cells(const Plan& plan, const Task& task, const Run& run) {
    const Convolution& work = *plan.program[task.step].convolution();
    const int bytes = work.conv.kernel * run.unit_channels * task.groups * task.group_channels *
                      static_cast<int>(weight_number(plan, work));
    if (task.kernel == Kernel::matrix)
        return (divide_up(bytes / plan.shape.n, cell_bytes) | 1) * plan.shape.n;
    return bytes / cell_bytes;
}

void pack_weights(Plan& plan) {
    Packer packer(plan.table);
    for (Pass& pass : plan.passes) {
        pass.constants_from = packer.next_cell();
        for (const Task& task : pass.tasks)
            pack_constants(plan, task, packer);
    }
    pack_runs(plan, Form::half, false, packer);
    pack_runs(plan, Form::half, true, packer);
    plan.first_int8_cell = packer.next_cell();
    pack_runs(plan, Form::int8, false, packer);
}

} // namespace upshade
