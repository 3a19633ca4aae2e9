#include "codegen/skipping.h"

#include "graph/detail.h"

namespace upshade::codegen {
namespace {

static_assert(share_steps == (1 << share_bits) - 1);

Expr detail_texel(const Plan& plan, int pass, const Expr& at) {
    if (plan.machine().math == Math::fragment)
        return read_plane(pass, float4, {0, at});
    return float4(
        fn::widen(read_plane(pass, uint2, {0, at, texel_count(*plan.passes[pass].detail())})));
}

Expr tile_flags(const Plan& plan, const Pass& pass, const Expr& tile) {
    const DetailPass& flagging = *plan.passes[plan.flags_pass()].detail();
    Expr texel = detail_texel(plan, plan.flags_pass(),
                              tile * int2(1, flagging.rows_each()) + int2(0, pass.tiling.value()));
    if (plan.machine().target.results_in_textures)
        return texel;
    // A buffer has room for a texel a pixel. In a picture too small for its flags, everything runs.
    const Expr count = texel_count(flagging);
    return select(count.x() * count.y() <= given::size.x() * given::size.y(), texel,
                  float4(0.0F, 1.0F, 0.0F, 0.0F));
}

Expr within_reach(const Pass& pass, const Expr& texel) {
    return texel.x() <= static_cast<float>(pass.reach);
}

} // namespace

Expr texel_count(const DetailPass& pass) {
    const Expr pixels = int2(pass.pixels.width, pass.pixels.height);
    const Expr count = (given::size - 1) / pixels + 1;
    return pass.tilings.empty() ? count : count * int2(1, pass.rows_each());
}

Expr four_from(const Expr& first) {
    return float1(first) + float4(0.0F, 1.0F, 2.0F, 3.0F);
}

Expr share_texel(const Expr& position) {
    return int2(quotient(position.x(), DetailPass::share_side),
                quotient(position.y(), DetailPass::share_side));
}

Expr share_rows(const Plan& plan, Code& code, const Expr& texel) {
    // Without a variable, OpenGL ES would add in the texture's precision, and lose the lowest bit.
    return uint4(code.let("stored", detail_texel(plan, plan.shares_pass(), texel)) + share_offset);
}

Expr is_busy(const Plan& plan, const Pass& pass, const Expr& tile) {
    return within_reach(pass, tile_flags(plan, pass, tile));
}

void declare_flags(const Plan& plan, const Pass& pass, Code& code, const Expr& tile) {
    code.comment("The network runs only in tiles that are near detail.");
    const Expr texel = code.let("flags", tile_flags(plan, pass, tile));
    code.let(flags::busy.text, within_reach(pass, texel));
    if (pass.writes_output)
        code.let(flags::partly_calm.text, texel.y() > 0.0F);
}

Expr network_share(const Plan& plan, Code& code, const Expr& position) {
    const Expr rows = code.let("shares", share_rows(plan, code, share_texel(position)));
    const Expr row = rows[remainder(position.y(), DetailPass::share_side)];
    const Expr shift = uint1(remainder(position.x(), DetailPass::share_side)) * share_bits;
    // No division, which might leave a whole share just short of 1.
    return fn::min(float1(row >> shift & unsigned{share_steps}) * (1.00001F / share_steps), 1.0F);
}

void blend_into(Code& code, const Expr& value, const Expr& share, const Expr& network) {
    code.when(share > 0.0F, [&] { code.set(value, fn::mix(value, network, share)); });
}

} // namespace upshade::codegen
