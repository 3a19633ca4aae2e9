// Matrices in a tile.

#include "codegen/kernels/kernels.h"
#include "codegen/kernels/matrices.h"

namespace upshade::codegen {
namespace {

class MatrixWriter : public MatrixUnitWriter {
public:
    using MatrixUnitWriter::MatrixUnitWriter;

    void write() const {
        const int columns = split.team_threads / lanes;
        code.comment(fmt::format(
            "A subgroup computes {}x{} pixels of {} channels: sumR_N is matrix N of row R.",
            shape.m, split.rows, split.group_channels));
        const Expr subgroup = code.let("subgroup", given::subgroup_index);
        const Expr team = code.let("team", quotient(subgroup, columns));
        code.let(group_.text, quotient(team, split.parts));
        const Expr offset = code.let("offset", plus(int2(remainder(subgroup, columns) * shape.m,
                                                         remainder(team, split.parts) * split.rows),
                                                    -writer.compute.layout.computed_halo));
        code.let(corner_.text, fn::cell_at(plus(offset, -(window / 2))));
        declare_zeros(sums_type, "sum", across);

        const Expr working = team < split.teams();
        if (matrices.lane_table)
            write_lane_loops(working);
        else
            for (const Loop& loop : task.loops)
                staged_loop(loop, working, [&](const Expr& iteration, const Expr& weights) {
                    write_staged_iteration(loop, iteration, weights);
                });
        code.when(working, [&] { store_results(offset); });
    }

private:
    Expr weights(int row, int out) const { return variable(weights_type, "w", row, out); }
    /// Among an iteration's, the matrix for a row of the window and the first group's outputs.
    int matrix_at(int row, int out) const { return row * across * split.groups + out; }

    void write_lane_loops(const Expr& working) const {
        const int each = matrix_at(window, 0);
        int first_matrix = task.offsets.weights * cell_bytes / (matrices.depth_bytes * shape.n);
        const auto write_iteration = [&](const Loop& loop, const Expr& iteration) {
            describe_iteration(loop);
            const Expr first = code.let("first", first_matrix + iteration * each + group_ * across);
            for (int row = 0; row < window; ++row)
                for (int out = 0; out < across; ++out)
                    code.let(weights(row, out).text,
                             fn::lane_weights(plus(first, matrix_at(row, out))));
            multiply(loop, iteration);
        };
        code.barrier();
        code.when(working, [&] {
            for (const Loop& loop : task.loops) {
                code.loop("iteration", loop.iterations, Code::Unroll::never,
                          [&](const Expr& iteration) { write_iteration(loop, iteration); });
                first_matrix += loop.iterations * each;
            }
        });
        code.barrier();
    }

    void write_staged_iteration(const Loop& loop, const Expr& iteration, const Expr& cell) const {
        describe_iteration(loop);
        const Expr first = code.let("first", elements(cell) + group_ * (across * depth_elements));
        for (int row = 0; row < window; ++row)
            for (int out = 0; out < across; ++out) {
                const Expr w = code.var(weights(row, out).text, weights_type);
                code.statement("load_columns",
                               {w, plus(first, matrix_at(row, out) * depth_elements),
                                loop.weight_cells / shape.n * per_cell});
            }
        multiply(loop, iteration);
    }

    void multiply(const Loop& loop, const Expr& iteration) const {
        const Expr column =
            plus(corner_, writer.slot(loop.input)) + remainder(iteration, window) * pitch;
        const Expr top =
            code.let("top", elements(column) + quotient(iteration, window) * depth_elements);
        const Expr x = code.var("x", pixels_type);
        for (int y = 0; y < split.rows + window - 1; ++y) {
            load_pixels(x, loop, plus(top, y * stride * per_cell));
            for (int row = std::max(y - window + 1, 0); row <= std::min(y, split.rows - 1); ++row)
                for (int out = 0; out < across; ++out)
                    code.statement("add_product", {sum(row, out), x, weights(y - row, out)});
        }
    }

    void store_results(const Expr& offset) const {
        code.comment("Bias and activation, and back into the tile.");
        load_constants([&](int vector, int cell) {
            return first_constant(vector) + cell + group_ * task.cells_for(split.group_channels);
        });
        const Expr top = code.let("top", writer.address(task.step, offset) + group_ * group_cells);
        for (int row = 0; row < split.rows; ++row)
            store_row(row, top, row * stride);
    }

    const Expr group_ = named(int1, "group");
    const Expr corner_ = named(int1, "corner");
};

} // namespace

void write_matrix(PassWriter& writer, const Task& task) {
    writer.code.block([&] { MatrixWriter(writer, task).write(); });
}

} // namespace upshade::codegen
