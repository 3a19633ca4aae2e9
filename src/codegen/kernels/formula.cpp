// Elementwise work, a pixel a thread.

#include "codegen/elementwise.h"
#include "codegen/kernels/kernels.h"

namespace upshade::codegen {

void write_formula_task(PassWriter& writer, const Task& task) {
    Code& code = writer.code;
    const NodeId id = task.step;
    const Node& step = writer.problem[id];
    writer.synchronise();
    writer.each_pixel(writer.halo(id), PassWriter::Order::squares, [&](const Pixel& pixel) {
        const Expr nearest = code.let("nearest", clamped(pixel.position));
        const auto load = [&](int index, int quad) {
            const NodeId input = step.inputs[index];
            const Expr words = named(uint4, fmt::format("in{}_{}", index, quad / 2));
            if (quad % 2 == 0)
                code.let(words.text, writer.compute.layout.holds(input, id)
                                         ? fn::cell(writer.address(input, pixel.offset, quad / 2))
                                         : writer.outside_cell(input, quad / 2, nearest));
            return float4(widened(words, quad));
        };
        std::vector<Expr> results;
        results.reserve(quads_of(step.channels));
        for (int quad = 0; quad < quads_of(step.channels); ++quad)
            results.push_back(write_formula(code, step, quad, fmt::format("_{}", quad),
                                            [&](int index) { return load(index, quad); }));
        // Everything is read before anything is written: the result may replace an input.
        writer.store_quads(step.storage, writer.address(id, pixel.offset),
                           writer.problem.cells_of(id), results);
    });
}

} // namespace upshade::codegen
