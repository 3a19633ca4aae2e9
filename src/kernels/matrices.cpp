#include "kernels/matrices.h"

#include "kernels/elementwise.h"

#include <fmt/ranges.h>

namespace upshade {
namespace {

int depth_of(const Request& request) {
    const Problem& problem = request.problem;
    return problem.machine.shape_for(problem.program[request.step].input_form()).k;
}

} // namespace

MatrixUnitTask::MatrixUnitTask(const Request& request, Split how)
    : ConvolutionTask(request, how, depth_of(request), false) {}

int MatrixUnitTask::channel_at(int position) const {
    const int n = shape.n;
    return step.form == Form::half || repacks
               ? position
               : position / (2 * n) * 2 * n + position % n * 2 + position / n % 2;
}

void MatrixUnitTask::pack_column(Packer& packer, const Loop& loop, int turn, int row,
                                 int position) const {
    for (int input = 0; input < loop.depth; ++input)
        packer.add(weight(loop, turn, row, input, channel_at(position)), number);
}

std::string MatrixUnitTask::elements(const std::string& cells) const {
    return per_cell == 1 ? cells : fmt::format("({}) * {}", cells, per_cell);
}

int MatrixUnitTask::rectified_turns() const {
    int turns = 0;
    for (const Loop& loop : loops)
        turns += loop.sign != 0 ? loop.turns : 0;
    return turns;
}

void MatrixUnitTask::load_pixels(TileWriter& writer, const Loop& loop,
                                 const std::string& first) const {
    writer.code.statement("load_rows", "x", first, writer.tile.pitch() * per_cell);
    if (loop.sign != 0)
        writer.code.statement(
            "each_element", "x",
            fmt::format("x[e] = max({}x[e], float16_t(0.0));", loop.sign < 0 ? "-" : ""));
}

void MatrixUnitTask::load_constants(
    Code& code, const std::function<std::string(int vector, int cell)>& first) const {
    const char* matrix = wide_sums ? "FloatSums" : "HalfSums";
    code.var(constant_number() == Number::half ? "HalfSums" : "FloatSums", "repeated");
    for (int out = 0; out < across; ++out)
        for (int vector = 0; vector < std::ssize(work.channel_vectors()); ++vector) {
            // A stride of 0 repeats the channels' constants in every row.
            code.statement("load_rows", "repeated",
                           elements(first(vector, cells_for(out * shape.n))), 0);
            code.let(matrix, name("constant", vector, out), "{}(repeated)", matrix);
        }
}

void MatrixUnitTask::store_row(TileWriter& writer, int row, std::string_view top,
                               int offset) const {
    Code& code = writer.code;
    const char* matrix = wide_sums ? "FloatSums" : "HalfSums";
    const ValueType type{wide_sums ? "float" : "float16_t", "float"};
    const int merged = result_matrices(step.form);
    for (int out = 0; out < across; ++out) {
        const std::string y = name("y", row, out);
        code.let(matrix, y, "{}({})", matrix, name("sum", row, out));
        const auto lines = finish_sum(work, type, y + "[e]", [&](const auto& values) {
            return name("constant", vector_index(values), out) + "[e]";
        });
        code.statement("each_element", y, fmt::join(lines, " "));
        if (repacks)
            wide_results.lay_out(writer, y, out * shape.n);
        if (repacks && out + 1 == across)
            wide_results.pack(writer, plus(top, offset));
        if (repacks || (out + 1) % merged != 0)
            continue;
        const std::string result = merged == 1
                                       ? fmt::format("HalfSums({})", y)
                                       : fmt::format("merge_bytes(HalfSums({}), HalfSums({}))",
                                                     name("y", row, out - 1), y);
        code.statement("store_rows", result,
                       elements(plus(top, offset + out / merged * shape.n / 8)),
                       writer.tile.pitch() * per_cell);
    }
}

} // namespace upshade
