#include "codegen/writer.h"

#include "kernels/packer.h"

namespace upshade::codegen {

PassWriter::PassWriter(const Plan& of_plan, const Pass& of_pass, Code& into, int thread_count)
    : plan(of_plan), pass(of_pass), code(into), threads(thread_count) {}

Expr PassWriter::address(NodeId id, const Expr& offset, int cell) const {
    return plus(pixel_address(id, offset), slot(id) + cell);
}

Pixel PassWriter::declare_pixel(const Expr& index, int halo, Order order) {
    const Expr offset = code.let("offset", offset_of(index, halo, order));
    return {index, offset, code.let("pixel", given::origin + offset)};
}

void PassWriter::each_item(int count, const Code::LoopBody& body) {
    code.loop("n", divide_up(count, threads), Code::Unroll::any, [&](const Expr& n) {
        const Expr i = code.let("i", given::thread + n * threads);
        code.when(i < count, [&] { body(i); });
    });
}

void PassWriter::each_pixel(int halo, Order order, const PixelBody& body) {
    each_item(region(halo).area(), [&](const Expr& i) { body(declare_pixel(i, halo, order)); });
}

void PassWriter::each_cell(NodeId id, const CellBody& body) {
    const int pixels = region(halo(id)).area();
    each_item(pixels * problem.cells_of(id), [&](const Expr& i) {
        const Expr cell = code.let("which", i / pixels);
        body(
            declare_pixel(code.let("index_in_region", i - cell * pixels), halo(id), Order::squares),
            cell);
    });
}

void PassWriter::each_pixel_unguarded(int halo, Order order, const PixelBody& body) {
    const int count = region(halo).area();
    code.loop("n", divide_up(count, threads), Code::Unroll::always, [&](const Expr& n) {
        const Expr i = code.let("i", fn::min(given::thread + n * threads, count - 1));
        body(declare_pixel(i, halo, order));
    });
}

Expr PassWriter::reaches_outside(int halo) const {
    const Size kept = region(0);
    const Expr last = given::origin + int2(kept.width - 1 + halo, kept.height - 1 + halo);
    return !fn::inside(given::origin - halo) || !fn::inside(last);
}

Expr PassWriter::outside_plane(NodeId id, const Expr& plane, const Expr& position,
                               const Expr& size) {
    if (id != Graph::picture) {
        const Stored stored = plan.storage.stored.at(id);
        const Expr words =
            read_plane(stored.pass, uint2, {plus(plane, stored.first_plane), position, size});
        return problem[id].storage == Number::int8 ? fn::plane_to_bytes(words) : words;
    }
    picture.declare(code);
    if (picture.stage.unshuffle > 1)
        return fn::source_plane(plane, position);
    std::vector<Expr> parts{picture.extended(position)};
    parts.resize(5 - picture.type().size, 0.0F);
    return fn::narrow(converted(real4, float4.of(parts)));
}

Expr PassWriter::outside_cell(NodeId id, const Expr& cell, int planes, const Expr& position) {
    const auto plane = [&](int part) {
        return part < planes ? outside_plane(id, plus(2 * cell, part), position) : uint2(0U);
    };
    return uint4(plane(0), plane(1));
}

Expr PassWriter::outside_cell(NodeId id, int cell, const Expr& position) {
    return outside_cell(id, cell, problem.planes_of(id) - 2 * cell, position);
}

Expr PassWriter::zero_cell(NodeId id, int cell) const {
    const std::vector<float>& zero_point = problem[id].zero_point;
    if (zero_point.empty())
        return uint4(0U);
    std::vector<float> values(channels_per_cell(problem[id].storage));
    for (std::size_t i = 0; i < values.size() && cell * values.size() + i < zero_point.size(); ++i)
        values[i] = zero_point[cell * values.size() + i];
    return cell_literal(values, problem[id].storage);
}

void PassWriter::store_quads(Number storage, const Expr& first, int cells,
                             const std::vector<Expr>& quads) {
    const bool halves = storage == Number::half;
    const int per_cell = channels_per_cell(storage) / 4;
    for (int cell = 0; cell < cells; ++cell) {
        std::vector<Expr> parts;
        for (int quad = cell * per_cell; quad < (cell + 1) * per_cell; ++quad)
            if (quad >= std::ssize(quads))
                parts.push_back(halves ? uint2(0U) : 0U);
            else if (halves)
                parts.push_back(fn::narrow(quads[quad].type == real4
                                               ? fn::real_for_half(quads[quad])
                                               : converted(real4, quads[quad])));
            else
                parts.push_back(fn::to_bytes(float4(quads[quad])));
        code.run(fn::set_cell(plus(first, cell), uint4.of(parts)));
    }
}

Expr clamped(const Expr& position) {
    return padded(position, Padding::edge);
}

Expr widened(const Expr& cell, int quad) {
    return fn::widen(cell.swizzle(quad % 2 == 0 ? "xy" : "zw"));
}

Expr cell_literal(std::span<const float> values, Number number) {
    Packer packer;
    for (const float value : values)
        packer.add(value, number);
    return bits_literal(packer.cells.front());
}

} // namespace upshade::codegen
