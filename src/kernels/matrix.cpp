// A subgroup computes several rows of the tile, so each matrix of weights is used once a row and
// each matrix of pixels once a row of the window.

#include "kernels/matrices.h"

namespace upshade {
namespace {

class MatrixTask : public MatrixUnitTask {
public:
    MatrixTask(const Request& request, Split how) : MatrixUnitTask(request, how) {}

    int staging_cells() const override {
        return std::max(from_lanes_ ? 0 : staged_cells(),
                        repacks ? wide_results.staging_cells() : 0);
    }

    TaskCost cost(const GpuProfile& gpu) const override {
        const int column = split.rows + window - 1;
        int turns = 0;
        for (const Loop& loop : loops)
            turns += loop.turns;
        const double rectified =
            1.0 * rectified_turns() * shape.k * split.groups * column / split.rows;
        const double input_bytes = static_cast<double>(turns) / window * depth_bytes;
        const double weight_bytes = input_bytes * window * window * split.channels();
        const double loaded_bytes =
            gpu.pixel_matrix_load * input_bytes * window * split.groups * column / split.rows +
            (from_lanes_ ? gpu.lane_matrix_load : gpu.staged_matrix_load) * weight_bytes /
                (split.rows * shape.m);
        const int held_bytes = split.rows * split.group_channels * (wide_sums ? 4 : 2) +
                               window * split.group_channels * (work.int8 ? 2 : 4);
        const double rate = work.int8   ? gpu.int8_weight_bytes_per_cycle
                            : wide_sums ? gpu.float_sum_weight_bytes_per_cycle
                                        : gpu.half_sum_weight_bytes_per_cycle;
        const double results = wide_sums ? gpu.wide_results_per_cycle : gpu.half_results_per_cycle;
        return {.cycles = (weight_bytes / rate * (is_shallow() ? gpu.shallow_matrix_factor : 1) +
                           rectified / gpu.rectified_inputs_per_cycle +
                           loaded_bytes / gpu.shared_bytes_per_cycle + split.channels() / results) *
                          idle_factor(),
                .registers =
                    28 + 2 * std::min(column, 8) + held_bytes * shape.m / 4 / machine.subgroup,
                .half_matrices = !wide_sums,
                .staged_matrices = !from_lanes_};
    }

    Packed pack() const override {
        Packer packer;
        for (const Loop& loop : loops)
            for (int turn = 0; turn < loop.turns; ++turn)
                pack_turn(packer, loop, turn);
        using enum Packed::Part;
        return {pack_constants(), packer.cells, from_lanes_ ? lanes : work.int8 ? bytes : floats};
    }

    void write(TileWriter& writer, Placement placement) const override {
        Code& code = writer.code;
        const int columns = workgroup.computed.width / shape.m;
        const std::string working = fmt::format("team < {}", split.teams());
        code.block([&] {
            code.comment(fmt::format(
                "A subgroup computes {}x{} pixels of {} channels: sumR_N is matrix N of row R.",
                shape.m, split.rows, split.group_channels));
            code.let("int", "subgroup", "{}", code.spelt("subgroup_index"));
            code.let("int", "team", "{}", quotient("subgroup", columns));
            code.let("int", "group", "{}", quotient("team", split.parts));
            code.let("ivec2", "offset", "{}",
                     plus(fmt::format("ivec2({} * {}, {} * {})", remainder("subgroup", columns),
                                      shape.m, remainder("team", split.parts), split.rows),
                          -writer.tile.computed_halo));
            code.let("int", "corner", "cell_at({})", plus("offset", -(window / 2)));
            for (int row = 0; row < split.rows; ++row)
                for (int out = 0; out < across; ++out)
                    code.var(sums_type, name("sum", row, out), fmt::format("{}(0)", sums_type));
            if (from_lanes_)
                write_lane_loops(writer, placement, working);
            else
                for (const Loop& loop : loops)
                    staged_loop(writer, placement, loop, working,
                                [&] { write_staged_turn(writer, loop); });
            code.when(working, [&] { store_results(writer, placement); });
        });
    }

private:
    /// The matrix of a turn's weights for a row of the window and the group's outputs.
    int matrix_at(int row, int out) const { return row * all_across_ + out; }
    /// Staged matrices lie side by side. An odd stride puts their columns into different banks.
    int column_cells() const { return divide_up(turn_matrices_ * depth_bytes, cell_bytes) | 1; }
    int turn_cells(const Loop&) const override { return column_cells() * shape.n; }

    void pack_turn(Packer& packer, const Loop& loop, int turn) const {
        const auto add_column = [&](int matrix, int column) {
            pack_column(packer, loop, turn, matrix / all_across_,
                        matrix % all_across_ * shape.n + column);
        };
        for (int matrix = 0; from_lanes_ && matrix < turn_matrices_; ++matrix)
            for (int column = 0; column < shape.n; ++column)
                add_column(matrix, column);
        for (int column = 0; !from_lanes_ && column < shape.n; ++column) {
            const std::size_t end = packer.cells.size() + column_cells();
            for (int matrix = 0; matrix < turn_matrices_; ++matrix)
                add_column(matrix, column);
            packer.pad_to(end);
        }
    }

    void write_lane_loops(TileWriter& writer, Placement placement, std::string_view working) const {
        Code& code = writer.code;
        code.use("lane_weights");
        int first = placement.weights * cell_bytes / (depth_bytes * shape.n);
        const auto write_turn = [&](const Loop& loop) {
            describe_turn(code, loop);
            code.let("int", "first", "{} + turn * {} + group * {}", first, turn_matrices_, across);
            for (int dy = 0; dy < window; ++dy)
                for (int out = 0; out < across; ++out)
                    code.let("HalfWeights", name("w", dy, out), "lane_weights({})",
                             plus("first", matrix_at(dy, out)));
            multiply(writer, loop);
        };
        code.barrier();
        code.when(working, [&] {
            for (const Loop& loop : loops) {
                code.loop("turn", loop.turns, Code::Unroll::never, [&] { write_turn(loop); });
                first += loop.turns * turn_matrices_;
            }
        });
        code.barrier();
    }

    void write_staged_turn(TileWriter& writer, const Loop& loop) const {
        Code& code = writer.code;
        describe_turn(code, loop);
        code.let("int", "first", "{} + group * {}", elements("weights"), across * depth_elements);
        for (int dy = 0; dy < window; ++dy)
            for (int out = 0; out < across; ++out) {
                code.var(weights_type, name("w", dy, out));
                code.statement("load_columns", name("w", dy, out),
                               plus("first", matrix_at(dy, out) * depth_elements),
                               column_cells() * per_cell);
            }
        multiply(writer, loop);
    }

    void multiply(TileWriter& writer, const Loop& loop) const {
        Code& code = writer.code;
        const Tile& tile = writer.tile;
        code.let("int", "top", "{} + {} * {}",
                 elements(fmt::format("{} + {} * {}", plus("corner", writer.slot(loop.input)),
                                      remainder("turn", window), tile.pitch())),
                 quotient("turn", window), depth_elements);
        code.var(pixels_type, "x");
        for (int y = 0; y < split.rows + window - 1; ++y) {
            load_pixels(writer, loop, plus("top", y * tile.stride * per_cell));
            for (int row = std::max(y - window + 1, 0); row <= std::min(y, split.rows - 1); ++row)
                for (int out = 0; out < across; ++out)
                    code.statement("add_product", name("sum", row, out), "x",
                                   name("w", y - row, out));
        }
    }

    void store_results(TileWriter& writer, Placement placement) const {
        Code& code = writer.code;
        code.comment("Bias and activation, and back into the tile.");
        load_constants(code, [&](int vector, int cell) {
            return fmt::format("{} + group * {}",
                               constant_at(writer.tile, placement, vector) + cell,
                               cells_for(split.group_channels));
        });
        code.let("int", "top", "{} + group * {}", writer.address(id),
                 problem.cells_of(id) / split.groups);
        for (int row = 0; row < split.rows; ++row)
            store_row(writer, row, "top", row * writer.tile.stride);
    }

    /// Matrices of sums in one row, of all groups.
    int all_across_ = across * split.groups;
    int turn_matrices_ = window * all_across_;
    /// A lane fetches whole texels of four, and unpacking bytes would cost more than staging them.
    bool from_lanes_ =
        machine.gpu.prefers_lane_table && !work.int8 && shape.k * shape.n >= 4 * machine.subgroup;
};

bool matrix_takes(const Machine& machine, const Step& step) {
    return step.convolution() && uses_matrices(machine.math);
}

Tasks matrix_tasks(const Request& request) {
    const Machine& machine = request.problem.machine;
    const Step& step = request.problem.program[request.step];
    const MatrixShape shape = machine.shape_for(step.input_form());
    const int width = request.workgroup.computed.width;
    Tasks tasks;
    if (width % shape.m == 0)
        for (const Split how : splits(request, width / shape.m * machine.subgroup,
                                      result_matrices(step.form) * shape.n))
            tasks.push_back(std::make_shared<MatrixTask>(request, how));
    return tasks;
}

} // namespace

extern const Kernel matrix_kernel{"matrix", Access::tile, matrix_takes, matrix_tasks};

} // namespace upshade
