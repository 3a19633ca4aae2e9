#include "codegen/kernels/columns.h"

#include "codegen/border_terms.h"

#include <algorithm>

namespace upshade::codegen {

void ColumnWriter::write() const {
    const int width = split.team_threads;
    code.use(arithmetic.int8() ? fn::mac8.section : fn::mac.section);
    code.block([&] {
        code.comment(fmt::format("A thread computes 1x{} pixels of {} channels: sumR_N holds "
                                 "channels 4N to 4N + 3 of row R.",
                                 split.rows, split.group_channels));
        const Expr team = code.let("team", quotient(given::thread, width));
        code.let(group.text, quotient(team, split.parts));
        code.let(offset.text, plus(int2(remainder(given::thread, width),
                                        remainder(team, split.parts) * split.rows),
                                   -writer.compute.layout.computed_halo));
        if (task.kernel != Kernel::direct)
            code.let(corner.text, fn::cell_at(plus(offset, -(window / 2))));
        declare_zeros(sum_type_, "sum", quads);
        accumulate_all();
        if (conv.border_depth > 0)
            code.when(writer.reaches_outside(writer.halo(task.step) + conv.border_depth), [&] {
                code.when(working(), [&] {
                    code.loop("row", split.rows, Code::Unroll::never,
                              [&](const Expr& row) { add_terms_of_row(row); });
                });
                code.barrier();
            });
        code.when(working(), [&] { store_results(); });
    });
}

void ColumnWriter::accumulate(std::span<const Loop> some) const {
    if (!arithmetic.two_sums)
        return write_loops(some);
    code.block([&] {
        declare_zeros(real4, "crossed", quads);
        write_loops(some);
        for (int row = 0; row < split.rows; ++row)
            for (int quad = 0; quad < quads; ++quad)
                code.add(sum(row, quad), variable(real4, "crossed", row, quad).swizzle("yxwz"));
    });
}

void ColumnWriter::accumulate_all() const {
    // Without a barrier between Winograd's halves, compilers would hold every cell that both load.
    const auto outer = std::ranges::find(task.loops, &outer_terms, &Loop::terms);
    accumulate({task.loops.begin(), outer});
    if (arithmetic.winograd) {
        code.comment("Winograd: so far each pair of rows holds the two products that it shares.");
        for (int row = 0; row < split.rows; row += 2)
            for (int quad = 0; quad < quads; ++quad) {
                const Expr second =
                    code.let(variable(real4, "second", row, quad).text, sum(row + 1, quad));
                code.one_line([&] {
                    code.set(sum(row + 1, quad), sum(row, quad) - second);
                    code.add(sum(row, quad), second);
                });
            }
        accumulate({outer, task.loops.end()});
    }
    if (!ends_in_barrier())
        code.barrier();
}

void ColumnWriter::load_column(const Loop& loop, const Expr& top) const {
    for (const int row : input_rows(task, loop))
        code.let(input_cell(row).text, fn::cell(plus(top, row * stride)));
}

Expr ColumnWriter::unpacked(const Loop& loop, const Function& widen, int row, int quad) const {
    return rectified(widen(input_cell(row).swizzle(quad == 0 ? "xy" : "zw")), loop.sign,
                     real4(0.0F));
}

/// Splits the loaded cells into the vectors that are multiplied.
void ColumnWriter::unpack(const Loop& loop, int first_quad, int end_quad) const {
    for (const int row : input_rows(task, loop))
        for (int in = first_quad; in < end_quad; ++in) {
            const Expr x = code.let(
                variable(real4, "x", row, in).text,
                arithmetic.int8() ? input_cell(row).swizzle(std::string_view("xyzw").substr(in, 1))
                                  : unpacked(loop, fn::widen, row, in));
            if (!arithmetic.int8() && !arithmetic.two_sums)
                code.let(variable(real4, "swapped", row, in).text,
                         task.columns.swaps_when_loading
                             ? unpacked(loop, fn::widen_swapped, row, in)
                             : x.swizzle("yxwz"));
        }
}

void ColumnWriter::unpack_winograd(const Loop& loop, int first_quad, int end_quad) const {
    for (int row = 0; row < split.rows; ++row)
        for (int in = first_quad; in < end_quad; ++in) {
            const WinogradTerm& term = loop.terms->at(row % 2);
            const Expr first = unpacked(loop, fn::widen, row / 2 * 2 + term.first, in);
            const Expr second = unpacked(loop, fn::widen, row / 2 * 2 + term.second, in);
            const Expr x = code.let(variable(real4, "x", row, in).text,
                                    term.sign < 0 ? first - second : first + second);
            if (!arithmetic.two_sums)
                code.let(variable(real4, "swapped", row, in).text,
                         task.columns.swaps_when_loading ? fn::widen_swapped(fn::narrow(x))
                                                         : x.swizzle("yxwz"));
        }
}

void ColumnWriter::add_block(const Loop& loop, const Expr& w, int window_row, int in,
                             int out) const {
    // One of Winograd's terms is for every other row, and each row has an operand of its own.
    for (int row = loop.terms ? window_row : 0; row < split.rows; row += loop.terms ? 2 : 1) {
        const int from = loop.terms ? row : row + window_row;
        const Expr x = variable(arithmetic.int8() ? uint1 : real4, "x", from, in);
        const Expr total = partial_ ? variable(real4, "part", row, out) : sum(row, out);
        const Expr crossed = variable(real4, partial_ ? "crossed_part" : "crossed", row, out);
        if (arithmetic.int8())
            code.set(total, fn::mac8(total, w, x));
        else if (arithmetic.two_sums)
            code.one_line([&] {
                code.set(total, fn::mac2(total, w[0], w[2], x));
                code.set(crossed, fn::mac2(crossed, w[1], w[3], x));
            });
        else
            code.set(total, fn::mac(total, w, x, variable(real4, "swapped", from, in)));
    }
}

void ColumnWriter::multiply(const Loop& loop, const Blocks& blocks) const {
    if (partial_)
        declare_zeros(real4, "part", quads);
    if (partial_ && arithmetic.two_sums)
        declare_zeros(real4, "crossed_part", quads);
    const Expr w = code.var("w", arithmetic.int8() ? uint4 : real4x4);

    const int at_once = task.columns.unpacks_singly ? 1 : loop.depth / 4;
    const auto add_quads = [&](int first) {
        if (loop.terms)
            unpack_winograd(loop, first, first + at_once);
        else
            unpack(loop, first, first + at_once);
        for (int row = 0; row < weight_rows(task); ++row)
            for (int in = first; in < first + at_once; ++in)
                for (int out = 0; out < quads; ++out)
                    if (const std::optional<Expr> block = blocks(row, in, out)) {
                        code.set(w, *block);
                        add_block(loop, w, row, in, out);
                    }
    };
    for (int first = 0; first < loop.depth / 4; first += at_once)
        if (first > 0 && task.columns.short_blocks)
            code.when(working(), [&] { add_quads(first); });
        else
            add_quads(first);

    for (int row = 0; partial_ && row < split.rows; ++row)
        for (int quad = 0; quad < quads; ++quad) {
            code.add(sum(row, quad), sum_type_(variable(real4, "part", row, quad)));
            if (arithmetic.two_sums)
                code.add(variable(real4, "crossed", row, quad),
                         variable(real4, "crossed_part", row, quad));
        }
}

Expr ColumnWriter::border_inputs(const Expr& quad, const Expr& at) const {
    const NodeId input = step.inputs.front();
    if (task.kernel == Kernel::direct)
        return float4(fn::widen(writer.outside_plane(input, quad, at)));
    const Expr cell =
        code.let("words", fn::cell(writer.address(input, at - given::origin) + (quad >> 1)));
    return float4(fn::widen(select((quad & 1) == 0, cell.swizzle("xy"), cell.swizzle("zw"))));
}

void ColumnWriter::add_terms_of_row(const Expr& row) const {
    PixelSums terms{code.let("pixel", given::origin + offset + int2(0, row)), group * quads};
    for (int quad = 0; quad < quads; ++quad)
        terms.quads.push_back(code.var(fmt::format("term{}", quad), float4(0.0F)));
    add_border_terms(code, {conv, task.quads(conv)}, task.offsets.border_terms, terms,
                     [&](const Expr& quad, const Expr& at) { return border_inputs(quad, at); });
    for (int which = 0; which < split.rows; ++which)
        code.when(row == which, [&] {
            for (int quad = 0; quad < quads; ++quad)
                code.add(sum(which, quad),
                         converted(sum_type_, terms.quads[quad] * task.columns.gain));
        });
}

void ColumnWriter::store_results() const {
    code.comment("Bias and activation, and back into the tile.");
    const Type type = sum_type_ == real4 ? real4 : float4;
    for (int quad = 0; quad < quads; ++quad)
        for (int vector = 0; vector < vector_count(); ++vector)
            code.let(variable(type, "constant", vector, quad).text, constant(type, vector, quad));

    const float gain = task.columns.gain;
    const Expr top = code.let("top", writer.address(task.step, offset) + group * group_cells);
    for (int row = 0; row < split.rows; ++row) {
        std::vector<Expr> values;
        for (int quad = 0; quad < quads; ++quad) {
            const Expr total = type(sum(row, quad));
            values.push_back(code.var(variable(type, "y", row, quad).text,
                                      gain == 1 ? total : total * type(1 / gain)));
            write_epilogue(code, conv, values.back(), [&](const std::vector<float>& vector) {
                return variable(type, "constant", vector_index(vector), quad);
            });
        }
        writer.store_quads(step.storage, plus(top, row * stride), group_cells, values);
    }
}

} // namespace upshade::codegen
