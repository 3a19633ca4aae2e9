// The code of the stream kernel: one team's work in a tick.

#include "codegen/kernels/matrices.h"
#include "codegen/stream/strip.h"

namespace upshade::codegen {
namespace {

class TeamWriter : public MatrixUnitWriter {
public:
    TeamWriter(StripWriter& strip_writer, const Task& of_task)
        : MatrixUnitWriter(strip_writer, of_task), strip_(strip_writer) {}

    void write_addresses(const Expr& member) const {
        using namespace strip;
        const HeldMatrices weights = held_weights(problem, task);
        const int cells = weights.count * weights.bytes / cell_bytes;
        const Expr group = code.let("group", quotient(member, split.parts));
        code.set(first_weight, task.offsets.weights + group * cells);
        code.set(last_weight, first_weight + (cells - 1));
        code.set(constants, first_constant(0) + group * task.cells_for(split.group_channels));
        code.set(from, writer.slot(step.inputs.front()));
        code.set(column,
                 fn::cell_at(int2(remainder(member, split.parts) * (matrices.columns * shape.m) -
                                      writer.compute.layout.computed_halo,
                                  0)));
        code.set(to, column + writer.slot(task.step) + group * group_cells);
    }

    void write_tick(const Expr& row) const {
        const Expr line = code.let("line", repeats_ ? fn::min(row + radius_, given::size.y() - 1)
                                                    : plus(row, radius_));
        for (std::size_t i = 0; i < loops_.size(); ++i)
            code.let(input_row(i).text, plus(strip::from, writer.slot(loops_[i].input) -
                                                              writer.slot(loops_[0].input)) +
                                            strip_.ring_place(loops_[i].input, line));
        if (radius_ > 0)
            pad(line);
        const Expr result = code.let("result", strip::to + strip_.ring_place(task.step, row));
        load_constants([&](int vector, int cell) {
            return plus(strip::constants, vector * task.cells_for(split.channels()) + cell);
        });
        for (int column = 0; column < matrices.columns; ++column) {
            multiply(column);
            store_row(column, result, column * shape.m * pitch);
        }
    }

private:
    /// Within a pixel, the row of a loop's input that this tick reads.
    static Expr input_row(std::size_t loop) { return named(int1, fmt::format("in{}", loop)); }
    /// An input that is read with both signs has two loops.
    bool is_padded(std::size_t loop) const { return loops_[loop].sign >= 0; }

    Expr is_held(const Expr& x) const {
        const int held_halo = writer.compute.layout.held_halo;
        return x >= -held_halo && x < strip_.stream.width() + held_halo;
    }

    /// Counts the columns beyond the picture's left side, and then those beyond its right.
    Expr declare_outer_column(const Expr& index) const {
        return code.let("x", select(index < radius_, index, given::size.x() + index) - radius_ -
                                 strip::left);
    }

    void clear(const Expr& x) const {
        for (std::size_t i = 0; i < loops_.size(); ++i)
            for (int cell = 0; is_padded(i) && cell < problem.cells_of(loops_[i].input); ++cell)
                code.run(fn::set_cell(plus(fn::cell_at(int2(x, 0)) + input_row(i), cell),
                                      writer.zero_cell(loops_[i].input, cell)));
    }

    /// A lane copies one cell, so that the team waits for one load.
    void repeat_sides(std::size_t loop) const {
        const int cells = problem.cells_of(loops_[loop].input);
        const int count = 2 * radius_ * cells;
        code.loop("n", divide_up(count, lanes), Code::Unroll::always, [&](const Expr& n) {
            const Expr i = code.let("i", strip::lane + n * lanes);
            const Expr x = declare_outer_column(quotient(i, cells));
            const Expr place = code.let("place", input_row(loop) + remainder(i, cells));
            const Expr side = select(x < 0, -strip::left, given::size.x() - 1 - strip::left);
            code.when(i < count && is_held(x), [&] {
                code.run(fn::set_cell(fn::cell_at(int2(x, 0)) + place,
                                      fn::cell(fn::cell_at(int2(side, 0)) + place)));
            });
        });
    }

    /// Every team that reads a row pads it, with the same values, and so waits for no other.
    void pad(const Expr& line) const {
        const auto clear_row = [&](const Expr& n) {
            const Expr x = code.let("x", strip::lane + n * lanes - writer.compute.layout.held_halo);
            code.when(is_held(x), [&] { clear(x); });
        };
        if (!repeats_)
            code.when(line < 0 || line >= given::size.y(), [&] {
                code.loop("n", divide_up(writer.memory.columns, lanes), Code::Unroll::never,
                          clear_row);
                code.statement("subgroup_fence");
            });
        code.when(strip::bordered, [&] {
            for (std::size_t loop = 0; repeats_ && loop < loops_.size(); ++loop)
                if (is_padded(loop))
                    repeat_sides(loop);
            if (!repeats_) {
                const Expr x = declare_outer_column(strip::lane);
                code.when(strip::lane < 2 * radius_ && is_held(x), [&] { clear(x); });
            }
            code.statement("subgroup_fence");
        });
    }

    void multiply(int column) const {
        const auto weights_kind = held_weights(problem, task).kind;
        // The sums that have met `rows` rows of the window once this tick's is added.
        const auto sums = [&, kind = held_sums(problem, task).kind](int rows, int out) {
            return rows == window
                       ? sum(column, out)
                       : held_matrix(kind, (column * (window - 1) + rows - 1) * across + out);
        };
        for (int out = 0; out < across; ++out) {
            code.var(sum(column, out).text, sums_type);
            for (int rows = window; rows > 0; --rows)
                code.set(sums(rows, out), rows > 1 ? sums(rows - 1, out) : sums_type(0));
        }

        int matrix = 0;
        const auto add_iteration = [&](std::size_t loop, int iteration) {
            const int dx = column * shape.m + iteration % window - radius_;
            const Expr x = code.var("x", pixels_type);
            load_pixels(x, loops_[loop],
                        plus(elements(strip::column + input_row(loop)),
                             dx * pitch * per_cell + iteration / window * depth_elements));
            for (int row = window - 1; row >= 0; --row)
                for (int out = 0; out < across; ++out)
                    code.statement("add_product",
                                   {sums(row + 1, out), x,
                                    held_matrix(weights_kind, matrix + row * across + out)});
            matrix += window * across;
        };
        // NVIDIA's compiler keeps a matrix in memory if it is changed and outlives its block.
        for (std::size_t loop = 0; loop < loops_.size(); ++loop)
            for (int iteration = 0; iteration < loops_[loop].iterations; ++iteration)
                code.block([&] { add_iteration(loop, iteration); });
    }

    StripWriter& strip_;
    const std::vector<Loop>& loops_ = task.loops;
    const int radius_ = window / 2;
    const bool repeats_ = repeats_edge(problem, task);
};

} // namespace

void write_addresses(StripWriter& writer, const Task& task, const Expr& member) {
    TeamWriter(writer, task).write_addresses(member);
}

void write_team_tick(StripWriter& writer, const Task& task, const Expr& row) {
    TeamWriter(writer, task).write_tick(row);
}

} // namespace upshade::codegen
