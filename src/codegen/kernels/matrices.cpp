#include "codegen/kernels/matrices.h"

namespace upshade::codegen {

Expr MatrixUnitWriter::elements(const Expr& cells) const {
    return per_cell == 1 ? cells : cells * per_cell;
}

void MatrixUnitWriter::each_element(const Expr& matrix, const Code::LoopBody& body) const {
    code.one_line([&] { code.loop("e", element_count(matrix), Code::Unroll::always, body); });
}

void MatrixUnitWriter::load_pixels(const Expr& x, const Loop& loop, const Expr& first) const {
    code.statement("load_rows", {x, first, pitch * per_cell});
    if (loop.sign != 0)
        each_element(
            x, [&](const Expr& e) { code.set(x[e], rectified(x[e], loop.sign, half1(0.0F))); });
}

void MatrixUnitWriter::load_constants(const std::function<Expr(int, int)>& first) const {
    const Expr repeated =
        code.var("repeated", task.constants == Number::half ? half_sums : float_sums);
    for (int out = 0; out < across; ++out)
        for (int vector = 0; vector < vector_count(); ++vector) {
            // A stride of 0 repeats the channels' constants in every row.
            code.statement("load_rows",
                           {repeated, elements(first(vector, task.cells_for(out * shape.n))), 0});
            code.let(variable(results_type, "constant", vector, out).text, results_type(repeated));
        }
}

Expr MatrixUnitWriter::repacking_cell() const {
    return writer.memory.first_staging_cell() + named(int1, "subgroup") * repacking_cells(task);
}

void MatrixUnitWriter::repack(const Expr& first) const {
    const int quads = channels_per_cell(step.storage) / 4;
    const int cells = split.group_channels / 4 / quads;
    const int count = shape.m * cells;
    code.statement("subgroup_fence");
    code.loop("n", divide_up(count, lanes), Code::Unroll::always, [&](const Expr& n) {
        const Expr i = code.let("i", given::lane_index + n * lanes);
        std::vector<Expr> values;
        values.reserve(quads);
        for (int quad = 0; quad < quads; ++quad)
            values.push_back(fn::constant_at(plus(repacking_cell() + i * quads, quad)));
        code.when(i < count, [&] {
            writer.store_quads(step.storage,
                               first + quotient(i, cells) * pitch + remainder(i, cells), 1, values);
        });
    });
    code.statement("subgroup_fence");
}

void MatrixUnitWriter::store_row(int row, const Expr& top, int offset) const {
    const auto result = [&](int out) { return variable(results_type, "y", row, out); };
    const int merged = result_matrices(step.storage);
    for (int out = 0; out < across; ++out) {
        const Expr y = code.let(result(out).text, results_type(sum(row, out)));
        each_element(y, [&](const Expr& e) {
            write_epilogue(code, conv, y[e], [&](const std::vector<float>& values) {
                return variable(results_type, "constant", vector_index(values), out)[e];
            });
            if (matrices.wide_sums && !matrices.repacks)
                code.set(y[e], fn::float_for_half(y[e]));
        });
        if (matrices.repacks)
            code.statement("store_rows", {y, plus(repacking_cell(), out * shape.n / 4) * per_cell,
                                          split.group_channels / 4 * per_cell});
        else if ((out + 1) % merged == 0)
            code.statement("store_rows",
                           {merged == 1 ? half_sums(y)
                                        : fn::merge_bytes(half_sums(result(out - 1)), half_sums(y)),
                            elements(plus(top, offset + out / merged * shape.n / 8)),
                            pitch * per_cell});
    }
    if (matrices.repacks)
        repack(plus(top, offset));
}

} // namespace upshade::codegen
