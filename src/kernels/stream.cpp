#include "kernels/stream.h"

#include <cctype>

namespace upshade {
namespace {

/// The schedule makes its tasks itself, since they depend on each other's teams.
const Kernel stream_kernel{"stream", Access::tile, nullptr, nullptr};

Split split_for(const Problem& problem, StepId id, int parts, int most_channels) {
    const Form form = problem.program[id].form;
    const int block = result_matrices(form) * problem.machine.shape.n;
    const int channels = problem.cells_of(id) * channels_per_cell(form);
    int group = std::max(most_channels / block, 1) * block;
    while (channels % group != 0)
        group -= block;
    return {1, parts, channels / group, group, problem.machine.subgroup};
}

} // namespace

std::string held_name(std::string_view type, int index) {
    return fmt::format("{}{}{}", static_cast<char>(std::tolower(type[0])), type.substr(1), index);
}

StreamTask::StreamTask(const Problem& of, StepId step_id, Workgroup strip, int parts,
                       int most_channels)
    : MatrixUnitTask({of, stream_kernel, step_id, strip, false},
                     split_for(of, step_id, parts, most_channels)) {}

HeldMatrices StreamTask::held_weights() const {
    int turns = 0;
    for (const Loop& loop : loops)
        turns += loop.turns;
    return {weights_type, turns * window * across, depth_bytes * shape.n, work.int8};
}

HeldMatrices StreamTask::held_sums() const {
    return {sums_type, (window - 1) * columns_ * across, shape.m * shape.n * (wide_sums ? 4 : 2)};
}

TaskCost StreamTask::cost(const GpuProfile& gpu) const {
    const HeldMatrices weights = held_weights();
    const double rate = work.int8         ? gpu.stream_int8_bytes_per_cycle
                        : work.float_sums ? gpu.stream_float_bytes_per_cycle
                                          : gpu.stream_half_bytes_per_cycle;
    const int turns = weights.count / (window * across);
    const int results = columns_ * shape.m * split.group_channels;
    const double products = weights.count * weights.bytes * columns_ * shape.m / rate *
                            (is_shallow() ? gpu.stream_shallow_factor : 1);
    const double rectifying =
        gpu.stream_rectify_cycles * rectified_turns() * columns_ * shape.k / 8;
    const bool has_slopes = work.channel_vectors().size() > (work.int8 ? 2U : 1U);
    const double finishing = results * (has_slopes ? gpu.stream_slope_factor : 1) /
                             (work.int8   ? gpu.stream_int8_results_per_cycle
                              : wide_sums ? gpu.stream_float_results_per_cycle
                                          : gpu.stream_half_results_per_cycle);
    return {.cycles = products + rectifying + gpu.stream_load_cycles * turns * columns_ + finishing,
            .registers = turns * columns_ * shape.m * depth_bytes / 4 / machine.subgroup,
            .instructions =
                columns_ * (weights.count * shape.n / 8.0 +
                            (1 + 2.0 * rectified_turns() / turns) * turns * shape.k / 8 +
                            split.group_channels * (wide_sums ? 1 : 0.5))};
}

Packed StreamTask::pack() const {
    Packer packer;
    for (int group = 0; group < split.groups; ++group)
        for (const Loop& loop : loops)
            for (int turn = 0; turn < loop.turns; ++turn)
                for (int row = 0; row < window; ++row)
                    for (int position = 0; position < split.group_channels; ++position)
                        pack_column(packer, loop, turn, row,
                                    group * split.group_channels + position);
    return {pack_constants(), packer.cells, work.int8 ? Packed::Part::bytes : Packed::Part::floats};
}

std::string StreamTask::describe_teams() const {
    return fmt::format("{} subgroup{} of {} pixels x {} channels", teams(), teams() == 1 ? "" : "s",
                       columns_ * shape.m, split.group_channels);
}

void StreamTask::write_places(TileWriter& writer, Placement placement) const {
    Code& code = writer.code;
    const Tile& tile = writer.tile;
    const int cells = held_weights().count * held_weights().bytes / cell_bytes;
    code.let("int", "group", "{}", quotient("member", split.parts));
    code.line("first_weight = {} + group * {};", placement.weights, cells);
    code.line("last_weight = first_weight + {};", cells - 1);
    code.line("constants = {} + group * {};", constant_at(tile, placement, 0),
              cells_for(split.group_channels));
    code.line("from = {};", writer.slot(step.inputs.front()));
    code.line("column = cell_at(ivec2({} * {} - {}, 0));", remainder("member", split.parts),
              columns_ * shape.m, tile.computed_halo);
    code.line("to = column + {} + group * {};", writer.slot(id),
              problem.cells_of(id) / split.groups);
}

void StreamTask::write(TileWriter& writer, Placement /*placement*/) const {
    Code& code = writer.code;
    code.let("int", "line", "{}",
             repeats_edge() ? fmt::format("min(row + {}, size.y - 1)", radius_)
                            : plus("row", radius_));
    for (std::size_t i = 0; i < loops.size(); ++i)
        code.let("int", fmt::format("in{}", i), "{} + {}",
                 plus("from", writer.slot(loops[i].input) - writer.slot(loops[0].input)),
                 writer.ring_place(loops[i].input, "line"));
    if (radius_ > 0)
        write_padding(writer);
    code.let("int", "result", "to + {}", writer.ring_place(id, "row"));
    load_constants(code, [&](int vector, int cell) {
        return plus("constants", vector * cells_for(split.channels()) + cell);
    });
    for (int column = 0; column < columns_; ++column)
        write_column(writer, column);
}

/// Every team that reads a row pads it, with the same values, and so waits for no other.
void StreamTask::write_padding(TileWriter& writer) const {
    Code& code = writer.code;
    const Tile& tile = writer.tile;
    const auto is_held =
        fmt::format("x >= -{} && x < {}", tile.held_halo, tile.kept().width + tile.held_halo);
    const auto declare_x = [&](const std::string& beyond) {
        code.let("int", "x", "({1} < {0} ? {1} : size.x + {1}) - {0} - left", radius_, beyond);
    };
    // An input that is read with both signs has two loops.
    const auto is_padded = [&](std::size_t i) { return loops[i].sign >= 0; };
    const auto clear = [&] {
        for (std::size_t i = 0; i < loops.size(); ++i)
            for (int cell = 0; is_padded(i) && cell < problem.cells_of(loops[i].input); ++cell)
                code.line("set_cell(cell_at(ivec2(x, 0)) + {}, {});",
                          plus(fmt::format("in{}", i), cell),
                          writer.zero_cell(loops[i].input, cell));
    };
    // A lane copies one cell, so that the team waits for one load.
    const auto repeat = [&](std::size_t input) {
        const int cells = problem.cells_of(loops[input].input);
        code.loop("n", divide_up(2 * radius_ * cells, machine.subgroup), Code::Unroll::always, [&] {
            code.let("int", "i", "lane + n * {}", machine.subgroup);
            declare_x(quotient("i", cells));
            code.let("int", "place", "in{} + {}", input, remainder("i", cells));
            code.when(fmt::format("i < {} && {}", 2 * radius_ * cells, is_held), [&] {
                code.line("set_cell(cell_at(ivec2(x, 0)) + place, "
                          "cell(cell_at(ivec2(x < 0 ? -left : size.x - 1 - left, 0)) + place));");
            });
        });
    };
    if (!repeats_edge())
        code.when("line < 0 || line >= size.y", [&] {
            code.loop(
                "n", divide_up(tile.held().width, machine.subgroup), Code::Unroll::never, [&] {
                    code.let("int", "x", "lane + n * {} - {}", machine.subgroup, tile.held_halo);
                    code.when(is_held, clear);
                });
            code.statement("subgroup_fence");
        });
    code.when("bordered", [&] {
        for (std::size_t input = 0; repeats_edge() && input < loops.size(); ++input)
            if (is_padded(input))
                repeat(input);
        if (!repeats_edge()) {
            declare_x("lane");
            code.when(fmt::format("lane < {} && {}", 2 * radius_, is_held), clear);
        }
        code.statement("subgroup_fence");
    });
}

void StreamTask::write_column(TileWriter& writer, int column) const {
    Code& code = writer.code;
    const int pitch = writer.tile.pitch();
    // The sums that have met `rows` rows of the window once this tick's is added.
    const auto sums = [&](int rows, int out) {
        return rows == window
                   ? name("sum", column, out)
                   : held_name(sums_type, (column * (window - 1) + rows - 1) * across + out);
    };
    for (int out = 0; out < across; ++out) {
        code.var(sums_type, sums(window, out));
        for (int rows = window; rows > 0; --rows)
            code.line("{} = {};", sums(rows, out),
                      rows > 1 ? sums(rows - 1, out) : fmt::format("{}(0)", sums_type));
    }
    int matrix = 0;
    for (std::size_t i = 0; i < loops.size(); ++i)
        for (int turn = 0; turn < loops[i].turns; ++turn) {
            const int x = column * shape.m + turn % window - radius_;
            // NVIDIA's compiler keeps a matrix in memory if it is changed and outlives its turn.
            code.block([&] {
                code.var(pixels_type, "x");
                load_pixels(writer, loops[i],
                            plus(elements(fmt::format("column + in{}", i)),
                                 x * pitch * per_cell + turn / window * depth_elements));
                for (int row = window - 1; row >= 0; --row)
                    for (int out = 0; out < across; ++out)
                        code.statement("add_product", sums(row + 1, out), "x",
                                       held_name(weights_type, matrix + row * across + out));
            });
            matrix += window * across;
        }
    store_row(writer, column, "result", column * shape.m * pitch);
}

} // namespace upshade
