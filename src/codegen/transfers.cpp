#include "codegen/transfers.h"

namespace upshade::codegen {
namespace {

/// Where a thread's share starts, if each has `each` from `first` on.
Expr start_of(const CellShare& share, const Expr& first, int each) {
    return share.count == 1 ? first : first + share.index * each;
}

Expr fetched(NodeId id, int cell) {
    return named(uint4, fmt::format("fetched{}_{}", id, cell));
}

} // namespace

void load_constants(PassWriter& writer) {
    if (writer.memory.constant_cells == 0)
        return;
    writer.code.heading("Biases and other per-channel constants");
    writer.each_item(writer.memory.constant_cells, [&](const Expr& i) {
        writer.code.run(fn::set_cell(writer.memory.first_constant() + i,
                                     fn::table_cell(plus(i, writer.compute.first_constant))));
    });
}

void declare_fetched(PassWriter& writer, NodeId id, int parts) {
    for (int cell = 0; cell < writer.problem.cells_of(id) / parts; ++cell)
        writer.code.var(fetched(id, cell).text, uint4);
}

void load_map(PassWriter& writer, NodeId id, const CellShare& share, LoadHalf half) {
    Code& code = writer.code;
    const int cells = writer.problem.cells_of(id) / share.count;
    const std::string& name = writer.problem[id].name;
    code.comment(half == LoadHalf::fetch ? fmt::format("Ask for {}.", name)
                                         : fmt::format("Load {} into the tile.", name));
    writer.each_pixel_unguarded(writer.halo(id), PassWriter::Order::squares, [&](const Pixel& at) {
        const auto store = [&](int cell, const Expr& value) {
            code.run(
                fn::set_cell(start_of(share, writer.address(id, at.offset, cell), cells), value));
        };
        if (half == LoadHalf::store) {
            for (int cell = 0; cell < cells; ++cell)
                store(cell, fetched(id, cell));
            return;
        }
        const Expr nearest = code.let("nearest", clamped(at.position));
        for (int cell = 0; cell < cells; ++cell) {
            const Expr value =
                share.count == 1
                    ? writer.outside_cell(id, cell, nearest)
                    : writer.outside_cell(id, start_of(share, cell, cells), 2, nearest);
            if (half == LoadHalf::fetch)
                code.set(fetched(id, cell), value);
            else
                store(cell, value);
        }
    });
}

void store_pixel(PassWriter& writer, NodeId id, const Pixel& pixel, const CellShare& share) {
    Code& code = writer.code;
    const int planes = writer.problem.planes_of(id) / share.count;
    const int first_plane = writer.plan.storage.stored.at(id).first_plane;
    const bool bytes = writer.problem[id].storage == Number::int8;
    for (int cell = 0; 2 * cell < planes; ++cell) {
        const Expr out =
            code.let(fmt::format("out{}", cell),
                     fn::cell(start_of(share, writer.address(id, pixel.offset, cell), planes / 2)));
        for (int plane = 2 * cell; plane < std::min(2 * cell + 2, planes); ++plane) {
            const Expr words = out.swizzle(plane % 2 == 0 ? "xy" : "zw");
            code.run(fn::write_plane(start_of(share, first_plane + plane, planes), pixel.position,
                                     given::size, bytes ? fn::bytes_to_plane(words) : words));
        }
    }
}

void store_map(PassWriter& writer, NodeId id, const CellShare& share) {
    writer.synchronise();
    writer.each_pixel(0, PassWriter::Order::squares, [&](const Pixel& pixel) {
        writer.code.when(fn::inside(pixel.position),
                         [&] { store_pixel(writer, id, pixel, share); });
    });
}

Expr declare_invalid(PassWriter& writer) {
    Expr test = fn::other_subgroups(writer.compute.threads);
    if (writer.code.uses(fn::lane_weights.section))
        test = test || fn::lanes_invalid();
    for (const int read : writer.pass.reads)
        if (writer.plan.passes[read].compute())
            test = test ||
                   read_plane(read, uint2, {0, int2(0), given::size}).x() == given::invalid_mark;
    return writer.code.let("invalid", test);
}

void mark_invalid(Code& code) {
    code.run(fn::write_plane(0, int2(0), given::size, uint2(given::invalid_mark)));
}

std::string describe_step(const Problem& problem, NodeId id) {
    return problem[id].conv()
               ? fmt::format("{}, in {}", problem.describe(id), problem.arithmetic_of(id))
               : problem.describe(id);
}

} // namespace upshade::codegen
