// The pass that flags the tiles in which the network, and the filter, have work.

#include "codegen/pass.h"
#include "codegen/skipping.h"

namespace upshade::codegen {
namespace {

/// Further than any reach.
constexpr float far_away = 256;

/// How far the nearest of four rows or columns lies outside `low` to `high`, of those whose `bits`
/// are not zero.
Expr nearest_of(Code& code, const char* name, const Expr& bits, const Expr& first, const Expr& low,
                const Expr& high) {
    const Expr lines = four_from(first);
    const Expr distances =
        code.let(name, fn::max(fn::max(float1(low) - lines, lines - float1(high)),
                               far_away - float4(bits) * far_away));
    return fn::min(fn::min(distances[0], distances[1]), fn::min(distances[2], distances[3]));
}

/// Has `found` take in one texel of shares, for the tile from `low` to `high`. The box around the
/// texel's shares stands for them.
void scan_texel(const Plan& plan, Code& code, const Expr& texel, const Expr& low, const Expr& high,
                const Expr& found) {
    constexpr int side = DetailPass::share_side;
    constexpr unsigned one = share_steps;
    const Expr rows = code.let("rows", share_rows(plan, code, texel));
    const Expr columns =
        uint4(rows[0] | rows[1] | rows[2] | rows[3]) &
        uint4(one, one << share_bits, one << 2 * share_bits, one << 3 * share_bits);
    const Expr first = code.let("first_pixel", texel * side);
    const Expr across = nearest_of(code, "across", columns, first.x(), low.x(), high.x());
    const Expr down = nearest_of(code, "down", rows, first.y(), low.y(), high.y());
    code.set(found.x(), fn::min(found.x(), fn::max(across, down)));
    const Expr outside = code.let("outside", fn::max(low - (side - 1) - first, first - high));
    const Expr lacks = (rows[0] & rows[1] & rows[2] & rows[3]) < (1U << side * share_bits) - 1;
    code.guarded(lacks && fn::max(outside.x(), outside.y()) <= 0,
                 [&] { code.set(found.y(), 1.0F); });
}

/// The texel for one tile of tiling number `index`.
Expr flags_texel(const Plan& plan, const DetailPass& pass, Code& code, const Expr& tile,
                 const Expr& index) {
    code.comment("The size of the tiles, and how far around them shares count.");
    const Expr tiling = code.var("tiling", int4(0));
    for (int i = 0; i < pass.rows_each(); ++i) {
        const auto& [size, reach] = pass.tilings[i];
        const Expr its = int4(size.width, size.height, reach, reach);
        code.guarded(index == i, [&] { code.set(tiling, its); });
    }
    const Expr low = code.let("low", tile * tiling.swizzle("xy"));
    const Expr high = code.let("high", fn::min(low + tiling.swizzle("xy"), given::size) - 1);
    const Expr first = code.let("first", share_texel(fn::max(low - tiling.swizzle("zw"), int2(0))));
    const Expr last =
        code.let("last", share_texel(fn::min(high + tiling.swizzle("zw"), given::size - 1)));
    const Expr found = code.var("found", float2(far_away, 0.0F));
    const Expr next = code.var("next", first);
    code.repeat(next.y() <= last.y() && first.x() <= last.x(), [&] {
        code.loop("k", pass.fetches, Code::Unroll::always, [&](const Expr& k) {
            scan_texel(plan, code, code.let("texel", fn::min(next + int2(k, 0), last)), low, high,
                       found);
        });
        code.set(next, select(next.x() + pass.fetches <= last.x(), next + int2(pass.fetches, 0),
                              int2(first.x(), next.y() + 1)));
    });
    if (uses_matrices(plan.machine().math)) {
        code.comment(
            "The first tile always runs, since it tells later passes if results are invalid.");
        code.guarded(tile == int2(0), [&] { code.set(found.x(), 0.0F); });
    }
    return float4(found, 0.0F, 0.0F);
}

} // namespace

void write_flags(const Plan& plan, const DetailPass& pass, Code& code) {
    const int tilings = pass.rows_each();
    if (plan.machine().math == Math::fragment) {
        const Expr tile = code.let("tile", given::pixel / int2(1, tilings));
        const Expr index = code.let("index", given::pixel.y() % tilings);
        return code.set(given::result, flags_texel(plan, pass, code, tile, index));
    }
    const int across = pass.workgroup.width;
    const Expr count = code.let("count", texel_count(pass));
    code.loop(
        "n", divide_up(across * tilings, pass.threads), Code::Unroll::never, [&](const Expr& n) {
            const Expr i = code.let("i", given::thread + n * pass.threads);
            const Expr index = code.let("index", i / across);
            const Expr tile =
                code.let("tile", int2(given::workgroup) * int2(across, 1) + int2(i % across, 0));
            const Expr at = code.let("at", tile * int2(1, tilings) + int2(0, index));
            code.when(index < tilings && at.x() < count.x() && at.y() < count.y(), [&] {
                const Expr texel = flags_texel(plan, pass, code, tile, index);
                code.run(fn::write_plane(0, at, count, fn::narrow(texel)));
            });
        });
}

} // namespace upshade::codegen
