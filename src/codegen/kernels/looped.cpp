// Columns as a loop, with the weights passing through shared memory.

#include "codegen/kernels/columns.h"
#include "codegen/kernels/kernels.h"

namespace upshade::codegen {
namespace {

class LoopedWriter : public ColumnWriter {
public:
    using ColumnWriter::ColumnWriter;

private:
    /// For the direct kernel.
    void load_from_texture(const Loop& loop, const Expr& iteration) const {
        const bool zero_padded = conv.padding == Padding::zero && window > 1;
        const int planes = divide_up(loop.depth, arithmetic.int8() ? 8 : 4);
        const Expr unit = code.let("unit", plus(quotient(iteration, window), loop.first_cell));
        const Expr top = code.let("top", given::origin + offset +
                                             int2(remainder(iteration, window), 0) - window / 2);
        const Expr zero = named(uint4, "zero");
        if (zero_padded)
            code.var(zero.text, uint4(0U));
        if (zero_padded && !problem[loop.input].zero_point.empty())
            for (int cell = loop.first_cell; cell < loop.first_cell + loop.iterations / window;
                 ++cell)
                code.guarded(unit == cell,
                             [&] { code.set(zero, writer.zero_cell(loop.input, cell)); });
        for (const int row : input_rows(task, loop)) {
            const Expr position = top + int2(0, row);
            const Expr in =
                code.var(input_cell(row).text, writer.outside_cell(loop.input, unit, planes,
                                                                   padded(position, conv.padding)));
            if (zero_padded)
                code.guarded(!fn::inside(position), [&] { code.set(in, zero); });
        }
    }

    void write_iteration(const Loop& loop, const Expr& iteration, const Expr& weights) const {
        describe_iteration(loop);
        if (task.kernel == Kernel::direct)
            load_from_texture(loop, iteration);
        else
            load_column(loop,
                        code.let("top", plus(corner, writer.slot(loop.input) + loop.first_cell) +
                                            remainder(iteration, window) * pitch +
                                            quotient(iteration, window)));
        const Expr blocks =
            code.let("blocks", weights + group * (loop.weight_cells / split.groups));
        const int block_cells = static_cast<int>(arithmetic.products);
        const Function& block_at = arithmetic.int8() ? fn::cell
                                   : halves          ? fn::half_block_at
                                                     : fn::float_block_at;
        multiply(loop, [&](int row, int in, int out) {
            return block_at(
                plus(blocks, ((row * loop.depth / 4 + in) * quads + out) * block_cells));
        });
    }

    void write_loops(std::span<const Loop> some) const override {
        for (const Loop& loop : some)
            staged_loop(loop, working(), [&](const Expr& iteration, const Expr& weights) {
                write_iteration(loop, iteration, weights);
            });
    }

    bool ends_in_barrier() const override { return true; }

    Expr constant(Type type, int vector, int quad) const override {
        return type(fn::constant_at(first_constant(vector) + quad + group * quads));
    }
};

} // namespace

void write_looped(PassWriter& writer, const Task& task) {
    LoopedWriter(writer, task).write();
}

} // namespace upshade::codegen
