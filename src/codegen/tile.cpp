// The statements of a tiled pass.

#include "codegen/kernels/kernels.h"
#include "codegen/output.h"
#include "codegen/pass.h"
#include "codegen/skipping.h"
#include "codegen/transfers.h"

#include <set>

namespace upshade::codegen {
namespace {

class TileWriter : public PassWriter {
public:
    TileWriter(const Plan& of_plan, const Pass& of_pass, Code& into)
        : PassWriter(of_plan, of_pass, into, of_pass.compute()->threads) {}

    Size region(int halo) const override { return pass.tile()->region(halo); }
    void synchronise() override { code.barrier(); }

private:
    Expr pixel_address(NodeId, const Expr& offset) const override { return fn::cell_at(offset); }

    Expr offset_of(const Expr& index, int halo, Order order) override {
        const auto [width, height] = region(halo);
        if (order == Order::rows || width % 2 != 0 || height % 2 != 0)
            return plus(int2(remainder(index, width), quotient(index, width)), -halo);
        const Expr square = code.let("square", index >> 2);
        return plus(int2(remainder(square, width / 2), quotient(square, width / 2)) * 2 +
                        (int2(index, index >> 1) & int2(1)),
                    -halo);
    }
};

/// What a step computes outside the picture is not what padding means, so workgroups at the border
/// replace it before a convolution looks.
void pad_inputs(PassWriter& writer, const Layout::Entry& entry) {
    Code& code = writer.code;
    const Node& step = writer.problem[entry.step];
    const Conv& conv = *step.conv();
    const bool zeros = conv.padding == Padding::zero;
    std::set<NodeId> inputs(step.inputs.begin(), step.inputs.end());
    for (const NodeId loaded : entry.loads)
        if (conv.padding == Padding::edge)
            inputs.erase(loaded);
    if (conv.kernel == 1 || inputs.empty())
        return;

    const int halo = writer.halo(entry.step) + conv.kernel / 2;
    const auto replace = [&](const Pixel& pixel) {
        Expr offset = padded(pixel.position, conv.padding) - given::origin;
        // The mirror image of a pixel that nothing reads can lie outside the tile.
        if (conv.padding == Padding::reflect)
            offset = fn::max(offset, int2(-halo));
        const Expr nearest = code.let("nearest", fn::cell_at(offset));
        for (const NodeId id : inputs)
            for (int cell = 0; cell < writer.problem.cells_of(id); ++cell)
                code.run(fn::set_cell(writer.address(id, pixel.offset, cell),
                                      zeros ? writer.zero_cell(id, cell)
                                            : fn::cell(plus(nearest, writer.slot(id) + cell))));
    };
    code.comment(zeros ? "Outside the picture, its input is zero."
                 : conv.padding == Padding::edge
                     ? "Outside the picture, its input repeats the edge."
                     : "Outside the picture, its input is mirrored.");
    code.when(writer.reaches_outside(halo), [&] {
        code.barrier();
        writer.each_pixel(halo, PassWriter::Order::rows, [&](const Pixel& pixel) {
            code.when(!fn::inside(pixel.position), [&] { replace(pixel); });
        });
    });
}

void write_steps(PassWriter& writer, std::span<const Layout::Entry> entries) {
    Code& code = writer.code;
    const Layout& layout = writer.compute.layout;
    for (const Layout::Entry& entry : entries) {
        code.heading(describe_step(writer.problem, entry.step));
        if (!entry.loads.empty() && entry.step != layout.first())
            code.barrier();
        for (const NodeId id : entry.loads)
            load_map(writer, id);
        if (entry.access == Access::shared)
            pad_inputs(writer, entry);
        write_task(writer, writer.compute.task_of(entry.step));
        if (writer.plan.storage.stored.contains(entry.step)) {
            code.heading("Saved for a later pass");
            store_map(writer, entry.step);
        }
    }
}

/// The last two steps are the filter and the blend, which runs it. Any before them are the
/// network's.
void write_blending_steps(PassWriter& writer) {
    const std::span entries(writer.compute.layout.entries);
    if (entries.size() > 2)
        writer.code.when(flags::busy, [&] {
            load_constants(writer);
            write_steps(writer, entries.first(entries.size() - 2));
        });
    write_steps(writer, entries.last(1));
}

void write_work(TileWriter& writer) {
    const Pass& pass = writer.pass;
    Code& code = writer.code;
    RareCases rare{find_other_channels(writer, given::origin, pass.block().height)};
    if (pass.tiling && pass.writes_output) {
        write_blending_steps(writer);
    } else {
        load_constants(writer);
        write_steps(writer, writer.compute.layout.entries);
    }

    const bool matrices = uses_matrices(writer.plan.machine().math);
    if (pass.writes_output) {
        code.heading("Pixel shuffle: a thread writes one phase of some pixels");
        if (matrices)
            rare.invalid = declare_invalid(writer);
        write_output(writer, rare);
    } else if (matrices) {
        code.heading("The thread that wrote the first texel marks it if the results are invalid");
        code.when(given::thread == 0 && given::origin == int2(0),
                  [&] { code.guarded(declare_invalid(writer), [&] { mark_invalid(code); }); });
    }
}

} // namespace

void write_tile(const Plan& plan, const Pass& pass, Code& code) {
    TileWriter writer(plan, pass, code);
    code.use("tile");
    if (pass.tiling)
        declare_flags(plan, pass, code, int2(given::workgroup));
    // An early return would become a loop around the pass, which slows Microsoft's compiler.
    if (pass.tiling && !pass.writes_output)
        code.when(flags::busy, [&] { write_work(writer); });
    // Its texture may be larger than it needs.
    else if (pass.size && plan.machine().target.results_in_textures)
        code.when(fn::inside(given::origin), [&] { write_work(writer); });
    else
        write_work(writer);
}

} // namespace upshade::codegen
