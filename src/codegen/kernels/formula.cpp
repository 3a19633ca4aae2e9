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
        std::set<std::string> loaded;
        FormulaWriter formula(code, writer.problem.graph, step, [&](int index, int quad) {
            const NodeId input = step.inputs[index];
            const Expr words = named(uint4, fmt::format("in{}_{}", index, quad / 2));
            if (loaded.insert(words.text).second)
                code.let(words.text, writer.compute.layout.holds(input, id)
                                         ? fn::cell(writer.address(input, pixel.offset, quad / 2))
                                         : writer.outside_cell(input, quad / 2, nearest));
            return float4(widened(words, quad));
        });
        std::vector<Expr> results;
        results.reserve(quads_of(step.channels));
        for (int quad = 0; quad < quads_of(step.channels); ++quad)
            results.push_back(formula.result(quad));
        // Everything is read before anything is written: the result may replace an input.
        writer.store_quads(step.storage, writer.address(id, pixel.offset),
                           writer.problem.cells_of(id), results);
    });
}

} // namespace upshade::codegen
