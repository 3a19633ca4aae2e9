#pragma once

// A Gather, for every schedule. graph/gather.cpp has the same formulas for the CPU.

#include "codegen/picture.h"
#include "kernels/problem.h"

namespace upshade::codegen {

/// One plane of the step's input, as floats, at a position inside `from`.
using PlaneReader = std::function<Expr(const Expr& plane, const Expr& position)>;

/// The size of the step's input.
inline const Expr gathered_size = named(int2, "from_size");

/// Sets each of `results` to one plane of the step's result at `pixel`, from `first_plane` on. What
/// lies beyond its last channel is of no use, but finite.
void write_gathered(Code& code, const Problem& problem, NodeId step, const Expr& pixel,
                    const Expr& first_plane, std::span<const Expr> results,
                    const PlaneReader& read);

} // namespace upshade::codegen
