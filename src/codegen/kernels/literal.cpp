// Columns, unrolled, with the weights in the text.

#include "codegen/kernels/columns.h"
#include "codegen/kernels/kernels.h"

namespace upshade::codegen {
namespace {

class LiteralWriter : public ColumnWriter {
public:
    using ColumnWriter::ColumnWriter;

private:
    void write_iteration(const Loop& loop, int iteration) const {
        const int column = iteration % window;
        const int first = loop.first_channel + iteration / window * loop.depth;
        code.comment(fmt::format("Column {} of the kernel, over input channels {} to {}.", column,
                                 first, std::min(first + loop.depth, loop.end_channel) - 1));
        const int cell = writer.slot(loop.input) + loop.first_cell + iteration / window;
        load_column(loop, code.let("top", plus(corner, column * pitch + cell)));
        multiply(loop, [&](int row, int in, int out) -> std::optional<Expr> {
            const WeightBlock block = literal_block(problem, task, loop, {iteration, row, in, out});
            if (block == WeightBlock{})
                return std::nullopt;
            return arithmetic.int8() ? cell_literal(block, Number::int8)
                                     : literal(real4x4, block, halves);
        });
    }

    void write_loops(std::span<const Loop> some) const override {
        code.barrier();
        code.when(working(), [&] {
            for (const Loop& loop : some)
                for (int iteration = 0; iteration < loop.iterations; ++iteration)
                    code.block([&] { write_iteration(loop, iteration); });
        });
    }

    bool ends_in_barrier() const override { return false; }

    Expr constant(Type type, int vector, int quad) const override {
        return literal_constants(type, quad, halves)(*conv.channel_vectors()[vector]);
    }
};

} // namespace

void write_literal(PassWriter& writer, const Task& task) {
    LiteralWriter(writer, task).write();
}

} // namespace upshade::codegen
