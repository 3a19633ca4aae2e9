#include "kernels/columns.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

std::string rectified(const std::string& quad, int sign) {
    return sign == 0 ? quad : fmt::format("max({}{}, real4(0.0))", sign < 0 ? "-" : "", quad);
}

std::string words_of(int row, int quad) {
    return fmt::format("in{}.{}", row, quad == 0 ? "xy" : "zw");
}

} // namespace

ColumnTask::ColumnTask(const Request& request, Split how)
    : ConvolutionTask(request, how,
                      channels_per_cell(request.problem.program[request.step].input_form()), true) {
}

ColumnTask::Block ColumnTask::block(const Loop& loop, int turn, int row, int input_quad,
                                    int output_quad) const {
    Block result{};
    const auto lane = [&](int in, int out) { return work.two_sums ? out ^ ((in ^ out) & 1) : out; };
    for (int out = 0; out < 4; ++out)
        for (int in = 0; in < 4; ++in)
            result[work.int8 ? 4 * out + in : 4 * (in ^ out) + lane(in, out)] =
                weight(loop, turn, row, 4 * input_quad + in, 4 * output_quad + out);
    return result;
}

double ColumnTask::macs() const {
    double count = 0;
    for (const Loop& loop : loops)
        count += loop.turns * loop.depth *
                 // Winograd's operands cost an addition each.
                 (loop.terms ? split.channels() + split.groups : window * split.channels());
    return count * filled_share();
}

double ColumnTask::products(const GpuProfile& gpu) const {
    return macs() * (machine.halves ? 1 : 2) / gpu.half_macs_per_cycle;
}

double ColumnTask::side_instructions(const GpuProfile& gpu) const {
    if (number != Number::half)
        return 0;
    const int swaps = gpu.swaps_halves_slowly && !work.two_sums ? 1 : 0;
    const double gathering = work.float_sums ? 2 : !work.by_turns ? 0 : work.two_sums ? 1 : 0.5;
    double count = 0;
    for (const Loop& loop : loops) {
        const double rows = loop.terms ? split.rows : static_cast<double>(input_rows(loop).size());
        const double pairs = loop.depth / 2.0 * split.groups * rows / split.rows;
        count += loop.turns * (pairs * (swaps + (loop.sign != 0 ? 1 + swaps : 0)) +
                               gathering * split.channels());
    }
    return count * std::sqrt(filled_share());
}

double ColumnTask::instructions() const {
    // Two dot products of four are followed by one addition.
    const double macs_each = work.int8 ? 2.67 : machine.halves ? 2 : 1;
    return macs() * split.rows / split.groups / macs_each;
}

TaskCost ColumnTask::column_cost(const GpuProfile& gpu, double mac, double cell_cycles,
                                 int registers) const {
    double cells = 0;
    double weight_cells = 0;
    for (const Loop& loop : loops) {
        cells +=
            static_cast<double>(loop.turns * split.groups * input_rows(loop).size()) / split.rows;
        weight_cells += static_cast<double>(loop.turns * turn_cells(loop)) / split.rows;
    }
    const int sums = split.rows * split.group_channels;
    const bool wide_sums = number != Number::half || work.float_sums;
    if (gpu.comfort.registers > 0 && gpu.swaps_halves_slowly && !work.int8 && !work.two_sums)
        registers += 4 * split.rows;
    if (work.winograd)
        registers += 4 * split.rows;
    return {.cycles = products(gpu) * mac +
                      side_instructions(gpu) * gpu.side_instruction / gpu.instructions_per_cycle +
                      cells * cell_cycles + weight_cells * gpu.weight_cell_cycles,
            .registers = registers + (work.int8 ? 4 : 8) * split.rows + sums +
                         (wide_sums ? sums / 2 : 0) + (work.two_sums ? sums / 4 : 0) +
                         (work.by_turns ? sums / 4 : 0)};
}

std::string ColumnTask::working() const {
    return fmt::format("thread < {}", split.team_threads * split.teams());
}

void ColumnTask::write(TileWriter& writer, Placement placement) const {
    Code& code = writer.code;
    const int width = split.team_threads;
    code.use(work.int8 ? "int8_products" : "float_products");
    code.block([&] {
        code.comment(fmt::format("A thread computes 1x{} pixels of {} channels: sumR_N holds "
                                 "channels 4N to 4N + 3 of row R.",
                                 split.rows, split.group_channels));
        code.let("int", "team", "{}", quotient("thread", width));
        code.let("int", "group", "{}", quotient("team", split.parts));
        code.let("ivec2", "offset", "{}",
                 plus(fmt::format("ivec2({}, {} * {})", remainder("thread", width),
                                  remainder("team", split.parts), split.rows),
                      -writer.tile.computed_halo));
        if (kernel.access == Access::tile)
            code.let("int", "corner", "cell_at({})", plus("offset", -(window / 2)));
        declare_sums(code, "sum", work.int8 ? "ivec4" : work.float_sums ? "float4" : "real4");
        gather_sums(writer, placement);
        code.when(working(), [&] { store_results(writer, placement); });
    });
}

void ColumnTask::declare_sums(Code& code, std::string_view stem, std::string_view type) const {
    for (int row = 0; row < split.rows; ++row)
        for (int quad = 0; quad < quads; ++quad)
            code.var(type, name(stem, row, quad), fmt::format("{}(0)", type));
}

void ColumnTask::gather_sums(TileWriter& writer, Placement placement) const {
    Code& code = writer.code;
    // Without a barrier between Winograd's halves, compilers would hold every cell that both load.
    const auto outer = std::ranges::find(loops, &outer_terms, &Loop::terms);
    const auto gather = [&](std::span<const Loop> some) {
        if (!work.two_sums)
            return write_loops(writer, placement, some);
        code.block([&] {
            declare_sums(code, "crossed", "real4");
            write_loops(writer, placement, some);
            for (int row = 0; row < split.rows; ++row)
                for (int quad = 0; quad < quads; ++quad)
                    code.line("{} += {}.yxwz;", name("sum", row, quad), name("crossed", row, quad));
        });
    };
    gather({loops.begin(), outer});
    if (work.winograd) {
        code.comment("Winograd: so far each pair of rows holds the two products that it shares.");
        for (int row = 0; row < split.rows; row += 2)
            for (int quad = 0; quad < quads; ++quad) {
                code.let("real4", name("second", row, quad), "{}", name("sum", row + 1, quad));
                code.line("{1} = {0} - {2}; {0} += {2};", name("sum", row, quad),
                          name("sum", row + 1, quad), name("second", row, quad));
            }
        gather({outer, loops.end()});
    }
    if (!ends_in_barrier())
        code.barrier();
}

std::ranges::iota_view<int, int> ColumnTask::input_rows(const Loop& loop) const {
    const int unread = loop.terms == &inner_terms ? 1 : 0;
    return {unread, split.rows + window - 1 - unread};
}

void ColumnTask::load_column(TileWriter& writer, const Loop& loop) const {
    for (const int row : input_rows(loop))
        writer.code.let("uvec4", fmt::format("in{}", row), "cell({})",
                        plus("top", row * writer.tile.stride));
}

void ColumnTask::unpack_column(Code& code, const Loop& loop, int first_quad, int end_quad) const {
    for (const int row : input_rows(loop))
        for (int in = first_quad; in < end_quad; ++in) {
            if (work.int8) {
                code.let("uint", name("x", row, in), "in{}.{}", row, "xyzw"[in]);
                continue;
            }
            const std::string words = words_of(row, in);
            code.let("real4", name("x", row, in), "{}",
                     rectified("widen(" + words + ")", loop.sign));
            if (!work.two_sums)
                code.let("real4", name("swapped", row, in), "{}",
                         machine.gpu.swaps_halves_slowly
                             ? rectified("widen_swapped(" + words + ")", loop.sign)
                             : name("x", row, in) + ".yxwz");
        }
}

void ColumnTask::unpack_pairs(Code& code, const Loop& loop, int first_quad, int end_quad) const {
    for (int row = 0; row < split.rows; ++row)
        for (int in = first_quad; in < end_quad; ++in) {
            const WinogradTerm& term = loop.terms->at(row % 2);
            const auto quad = [&](int within_pair) {
                return rectified("widen(" + words_of(row / 2 * 2 + within_pair, in) + ")",
                                 loop.sign);
            };
            code.let("real4", name("x", row, in), "{} {} {}", quad(term.first),
                     term.sign < 0 ? '-' : '+', quad(term.second));
            if (!work.two_sums)
                code.let("real4", name("swapped", row, in), "{}",
                         machine.gpu.swaps_halves_slowly
                             ? "widen_swapped(narrow(" + name("x", row, in) + "))"
                             : name("x", row, in) + ".yxwz");
        }
}

void ColumnTask::multiply(Code& code, const Loop& loop, bool loads_weights,
                          const std::function<std::string(int, int, int)>& block_at) const {
    const bool in_parts = work.float_sums || work.by_turns;
    const std::string_view sum = in_parts ? "part" : "sum";
    const std::string_view crossed = in_parts ? "crossed_part" : "crossed";
    if (in_parts)
        declare_sums(code, sum, "real4");
    if (in_parts && work.two_sums)
        declare_sums(code, crossed, "real4");
    code.var(work.int8 ? "uvec4" : "real4x4", "w");
    const auto add_block = [&](int dy, int in, int out) {
        const std::string weights = block_at(dy, in, out);
        if (weights.empty())
            return;
        code.line("w = {};", weights);
        // One of Winograd's terms is for every other row, and each row has an operand of its own.
        for (int row = loop.terms ? dy : 0; row < split.rows; row += loop.terms ? 2 : 1) {
            const int x = loop.terms ? row : row + dy;
            if (work.int8)
                code.line("{0} = mac8({0}, w, {1});", name(sum, row, out), name("x", x, in));
            else if (work.two_sums)
                code.line("{0} = mac2({0}, w[0], w[2], {2}); {1} = mac2({1}, w[1], w[3], {2});",
                          name(sum, row, out), name(crossed, row, out), name("x", x, in));
            else
                code.line("{0} = mac({0}, w, {1}, {2});", name(sum, row, out), name("x", x, in),
                          name("swapped", x, in));
        }
    };
    // Where registers are scarce, only one quad of inputs is unpacked at a time.
    const int at_once = machine.gpu.comfort.registers > 0 && !work.int8 ? 1 : loop.depth / 4;
    const auto add_quads = [&](int first) {
        if (loop.terms)
            unpack_pairs(code, loop, first, first + at_once);
        else
            unpack_column(code, loop, first, first + at_once);
        for (int dy = 0; dy < weight_rows(); ++dy)
            for (int in = first; in < first + at_once; ++in)
                for (int out = 0; out < quads; ++out)
                    add_block(dy, in, out);
    };
    for (int first = 0; first < loop.depth / 4; first += at_once)
        if (first > 0 && loads_weights && machine.gpu.needs_short_blocks)
            code.when(working(), [&] { add_quads(first); });
        else
            add_quads(first);
    for (int row = 0; in_parts && row < split.rows; ++row)
        for (int quad = 0; quad < quads; ++quad) {
            code.line("{} += {}({});", name("sum", row, quad), work.float_sums ? "float4" : "real4",
                      name(sum, row, quad));
            if (work.two_sums)
                code.line("{} += {};", name("crossed", row, quad), name(crossed, row, quad));
        }
}

void ColumnTask::store_results(TileWriter& writer, Placement placement) const {
    Code& code = writer.code;
    code.comment("Bias and activation, and back into the tile.");
    const ValueType type = work.int8 || work.float_sums ? float4 : real4;
    for (int quad = 0; quad < quads; ++quad)
        for (int vector = 0; vector < std::ssize(work.channel_vectors()); ++vector)
            code.let(type.name, name("constant", vector, quad), "{}",
                     constant(writer, placement, type, vector, quad));
    const std::string scaled =
        gain() == 1 ? "" : fmt::format(" * {}({})", type.name, literal(1 / gain()));
    const int cells = problem.cells_of(id) / split.groups;
    code.let("int", "top", "{} + group * {}", writer.address(id), cells);
    for (int row = 0; row < split.rows; ++row) {
        std::vector<std::string> values;
        for (int quad = 0; quad < quads; ++quad) {
            code.var(type.name, values.emplace_back(name("y", row, quad)),
                     fmt::format("{}({}){}", type.name, name("sum", row, quad), scaled));
            const auto named = [&](const auto& v) {
                return name("constant", vector_index(v), quad);
            };
            for (const auto& line : finish_sum(work, type, values.back(), named))
                code.line("{}", line);
        }
        writer.store_quads(step.form, plus("top", row * writer.tile.stride), cells, values);
    }
}

} // namespace upshade
