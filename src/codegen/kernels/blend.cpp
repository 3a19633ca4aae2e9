// The network's result near detail and the filter's elsewhere, a pixel a thread. It runs the filter
// too, for the pixels that need it.

#include "codegen/kernels/kernels.h"
#include "codegen/skipping.h"

namespace upshade::codegen {
namespace {

void blend_pixel(PassWriter& writer, const Task& task, const Pixel& pixel) {
    Code& code = writer.code;
    const Node& step = writer.problem[task.step];
    const NodeId network = step.inputs[0];
    const Expr nearest = code.let("nearest", clamped(pixel.position));
    const Expr share = code.var("share", float1(flags::busy));
    code.when(flags::busy && flags::partly_calm,
              [&] { code.set(share, network_share(writer.plan, code, nearest)); });
    std::vector<Expr> results;
    results.reserve(quads_of(step.channels));
    for (int quad = 0; quad < quads_of(step.channels); ++quad)
        results.push_back(code.var(fmt::format("y{}", quad), float4(0.0F)));
    code.when(share < 1.0F, [&] {
        const std::vector<Expr> filtered =
            staged_stem_results(writer, writer.compute.task_of(step.inputs[1]), pixel);
        for (std::size_t quad = 0; quad < results.size(); ++quad)
            code.set(results[quad], filtered[quad]);
    });
    for (int quad = 0; quad < std::ssize(results); ++quad) {
        const Expr made =
            writer.compute.layout.holds(network, task.step)
                ? widened(fn::cell(writer.address(network, pixel.offset, quad / 2)), quad)
                : fn::widen(writer.outside_plane(network, quad, nearest));
        blend_into(code, results[quad], share, float4(made));
    }
    writer.store_quads(step.storage, writer.address(task.step, pixel.offset),
                       writer.problem.cells_of(task.step), results);
}

} // namespace

void write_blend(PassWriter& writer, const Task& task) {
    Code& code = writer.code;
    const Node& step = writer.problem[task.step];
    const auto stage = [&] { stage_for_stem(writer, writer.compute.task_of(step.inputs[1])); };
    const auto blend = [&] {
        writer.each_pixel(0, PassWriter::Order::squares,
                          [&](const Pixel& pixel) { blend_pixel(writer, task, pixel); });
    };
    // In the place of the network's result, it has nothing to do in a tile that is all detail.
    if (writer.compute.layout.holds(step.inputs[0], task.step) &&
        writer.slot(step.inputs[0]) == writer.slot(task.step))
        return code.when(flags::partly_calm, [&] {
            stage();
            blend();
        });
    code.when(flags::partly_calm, stage);
    writer.synchronise();
    blend();
}

} // namespace upshade::codegen
