// The statements of a tiled pass.

#include "codegen/kernels/kernels.h"
#include "codegen/output.h"
#include "codegen/pass.h"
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
        if (!zeros)
            inputs.erase(loaded);
    if (conv.kernel == 1 || inputs.empty())
        return;

    const auto replace = [&](const Pixel& pixel) {
        const Expr nearest =
            code.let("nearest", fn::cell_at(clamped(pixel.position) - given::origin));
        for (const NodeId id : inputs)
            for (int cell = 0; cell < writer.problem.cells_of(id); ++cell)
                code.run(fn::set_cell(writer.address(id, pixel.offset, cell),
                                      zeros ? writer.zero_cell(id, cell)
                                            : fn::cell(plus(nearest, writer.slot(id) + cell))));
    };
    const int halo = writer.halo(entry.step) + conv.kernel / 2;
    const Size kept = writer.region(0);
    const Expr last = given::origin + int2(kept.width - 1 + halo, kept.height - 1 + halo);
    code.comment(zeros ? "Outside the picture, its input is zero."
                       : "Outside the picture, its input repeats the edge.");
    code.when(!fn::inside(given::origin - halo) || !fn::inside(last), [&] {
        code.barrier();
        writer.each_pixel(halo, PassWriter::Order::rows, [&](const Pixel& pixel) {
            code.when(!fn::inside(pixel.position), [&] { replace(pixel); });
        });
    });
}

void write_steps(PassWriter& writer) {
    Code& code = writer.code;
    const Layout& layout = writer.compute.layout;
    for (const Layout::Entry& entry : layout.entries) {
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

} // namespace

void write_tile(const Plan& plan, const Pass& pass, Code& code) {
    TileWriter writer(plan, pass, code);
    code.use("tile");
    RareCases rare{find_other_channels(writer, given::origin, pass.block().height)};
    load_constants(writer);
    write_steps(writer);

    const bool matrices = uses_matrices(plan.machine().math);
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

} // namespace upshade::codegen
