#pragma once

// How passes read what the two detail passes found.
//
// A texel of shares has a number for each row of its 4x4 pixels, with three bits for each pixel. A
// texel of flags has a tile's distance from the nearest pixel that the network has a share of, and
// whether the filter has work in it.

#include "codegen/picture.h"
#include "schedule/plan.h"

namespace upshade::codegen {

constexpr unsigned share_bits = 3;
/// Halves hold whole numbers from -2048 to 2048, so the twelve bits of a row travel less this.
constexpr float share_offset = 2048;

/// What declare_flags declares. Both are the same for a whole workgroup.
namespace flags {
inline const Expr busy = named(bool1, "busy");
inline const Expr partly_calm = named(bool1, "partly_calm");
} // namespace flags

/// The number of texels that a detail pass writes, each way.
Expr texel_count(const DetailPass& pass);

/// `first` and the three after it, as floats.
Expr four_from(const Expr& first);

/// The texel of shares that holds a pixel.
Expr share_texel(const Expr& position);
/// Its four rows, as whole numbers.
Expr share_rows(const Plan& plan, Code& code, const Expr& texel);

/// Whether the network has work in one of the pass's tiles.
Expr is_busy(const Plan& plan, const Pass& pass, const Expr& tile);
void declare_flags(const Plan& plan, const Pass& pass, Code& code, const Expr& tile);

/// From 0 to 1, at a position inside the picture.
Expr network_share(const Plan& plan, Code& code, const Expr& position);

/// `value` is a variable with the filter's result. Where the network has no share, its result may
/// be anything.
void blend_into(Code& code, const Expr& value, const Expr& share, const Expr& network);

} // namespace upshade::codegen
