// A depthwise or grouped convolution. kernels/grouped.h has the order of its weights.

#include "kernels/grouped.h"

#include "codegen/kernels/convolution.h"
#include "codegen/kernels/kernels.h"

namespace upshade::codegen {
namespace {

class GroupedWriter : public ConvolutionWriter {
public:
    using ConvolutionWriter::ConvolutionWriter;

    void write() const {
        code.comment(fmt::format("A thread computes 1x{} pixels of 8 channels.", split.rows));
        if (in_tile_)
            code.barrier();
        const int items = split.teams() * split.team_threads;
        code.loop(
            "round", divide_up(items, writer.threads), Code::Unroll::never, [&](const Expr& n) {
                const Expr item = code.let("item", given::thread + n * writer.threads);
                const Expr team = code.let("team", item / split.team_threads);
                code.let(cell_.text, team / split.parts);
                code.let(offset_.text,
                         plus(int2(item % split.team_threads, team % split.parts * split.rows),
                              -writer.compute.layout.computed_halo));
                code.let(weights_.text, plus(cell_ * table_.cells_each(), task.offsets.weights));
                declare_zeros(type_, "sum", 2);
                code.when(item < items, [&] { accumulate(); });
                if (in_tile_)
                    code.barrier();
                code.when(item < items, [&] { store_results(); });
            });
    }

private:
    void accumulate() const {
        const Expr first =
            code.let("first_input",
                     conv.inputs == conv.outputs && table_.input_cells == 1
                         ? cell_
                         : 8 * cell_ / (conv.outputs / conv.groups) * conv.group_inputs() / 8);
        code.loop("column", table_.input_cells * window, Code::Unroll::never, [&](const Expr& i) {
            const Expr from = code.let(
                "from_cell", fn::min(first + quotient(i, window), divide_up(conv.inputs, 8) - 1));
            const Expr top =
                code.let("top", plus(offset_ + int2(remainder(i, window), 0), -(window / 2)));
            for (int row = 0; row < split.rows + window - 1; ++row)
                load_row(row, from, top + int2(0, row));
            const Expr column = code.let("column_weights", weights_ + i * table_.column_cells());
            for (int row = 0; row < window; ++row)
                for (int diagonal = 0; diagonal < table_.diagonals; ++diagonal)
                    code.block([&] { multiply(column, row, diagonal); });
        });
    }

    void load_row(int row, const Expr& from, const Expr& offset) const {
        const NodeId input = step.inputs[0];
        const std::string name = fmt::format("in{}", row);
        const Expr words = in_tile_ ? code.let(name, fn::cell(writer.address(input, offset) + from))
                                    : fetched(name, from, given::origin + offset);
        for (int quad = 0; quad < 2; ++quad)
            code.let(variable(type_, "x", row, quad).text, type_(widened(words, quad)));
    }

    Expr fetched(const std::string& name, const Expr& from, const Expr& position) const {
        const NodeId input = step.inputs[0];
        const auto plane = [&](int part) {
            return writer.outside_plane(input,
                                        fn::min(plus(2 * from, part), problem.planes_of(input) - 1),
                                        padded(position, conv.padding));
        };
        Expr words = code.var(name, uint4(plane(0), plane(1)));
        if (conv.padding == Padding::zero)
            code.guarded(!fn::inside(position), [&] { code.set(words, uint4(0U)); });
        return words;
    }

    void multiply(const Expr& column, int row, int diagonal) const {
        constexpr std::array<std::string_view, 4> lanes{"xyzw", "yxwz", "zwxy", "wzyx"};
        const Expr at = plus(column, (row * table_.diagonals + diagonal) * table_.vector_cells());
        const bool packed = table_.number == Number::half;
        const Expr words = packed ? code.let("words", fn::table_cell(at)) : at;
        for (int quad = 0; quad < 2; ++quad) {
            const Expr w = code.let(fmt::format("w{}", quad),
                                    packed ? widened(words, quad) : fn::table_quad(plus(at, quad)));
            for (int out = 0; out < split.rows; ++out) {
                const Expr x = variable(type_, "x", out + row, quad ^ diagonal / 4);
                const Expr sum = variable(type_, "sum", out, quad);
                code.set(sum,
                         fn::fma(w, diagonal % 4 == 0 ? x : x.swizzle(lanes[diagonal % 4]), sum));
            }
        }
    }

    void store_results() const {
        for (int vector = 0; vector < vector_count(); ++vector)
            for (int quad = 0; quad < 2; ++quad)
                code.let(variable(type_, "constant", vector, quad).text,
                         converted(type_, fn::table_quad(weights_ + (table_.weight_cells() +
                                                                     2 * vector + quad))));
        for (int row = 0; row < split.rows; ++row) {
            std::vector<Expr> sums;
            for (int quad = 0; quad < 2; ++quad)
                write_epilogue(code, conv, sums.emplace_back(variable(type_, "sum", row, quad)),
                               [&](const std::vector<float>& values) {
                                   return variable(type_, "constant", vector_index(values), quad);
                               });
            writer.store_quads(Number::half,
                               writer.address(task.step, offset_ + int2(0, row)) + cell_, 1, sums);
        }
    }

    const GroupedTable table_{problem, task.step};
    const bool in_tile_ = task.kernel == Kernel::grouped;
    const Type type_ = table_.number == Number::half ? real4 : float4;
    const Expr cell_ = named(int1, "which");
    const Expr offset_ = named(int2, "offset");
    const Expr weights_ = named(int1, "weights");
};

} // namespace

void write_grouped(PassWriter& writer, const Task& task) {
    GroupedWriter(writer, task).write();
}

} // namespace upshade::codegen
