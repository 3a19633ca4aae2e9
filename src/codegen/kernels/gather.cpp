// A Gather in a compute pass, a cell a thread.

#include "codegen/gather.h"

#include "codegen/kernels/kernels.h"

namespace upshade::codegen {

void write_gather(PassWriter& writer, const Task& task) {
    Code& code = writer.code;
    const NodeId id = task.step;
    const auto read = [&](const Expr& plane, const Expr& position) {
        return float4(fn::widen(
            writer.outside_plane(writer.problem[id].inputs[0], plane, position, gathered_size)));
    };
    writer.synchronise();
    writer.each_cell(id, [&](const Pixel& pixel, const Expr& cell) {
        std::vector quads{code.var("quad0", float4(0.0F))};
        if (writer.problem.planes_of(id) > 1)
            quads.push_back(code.var("quad1", float4(0.0F)));
        code.when(fn::inside(pixel.position) && 2 * cell < writer.problem.planes_of(id), [&] {
            write_gathered(code, writer.problem, id, pixel.position, 2 * cell, quads, read);
        });
        writer.store_quads(Number::half, writer.address(id, pixel.offset) + cell, 1, quads);
    });
}

} // namespace upshade::codegen
