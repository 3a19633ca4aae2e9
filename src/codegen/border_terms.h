#pragma once

// The border terms of a folded convolution, for every kernel. Few pixels have any, so they are a
// short loop over the weight table, in fp32.

#include "emit/code.h"
#include "emit/library.h"
#include "kernels/border_table.h"

namespace upshade::codegen {

/// Some of one pixel's sums.
struct PixelSums {
    emit::Expr position;
    emit::Expr first_quad;
    /// Variables, one a quad.
    std::vector<emit::Expr> quads;
};

/// Gives, in floats, the inputs that are read at once, by their number and a position inside the
/// picture.
using BorderInputs = std::function<emit::Expr(const emit::Expr& index, const emit::Expr& at)>;

/// `first` is where the table starts. It writes nothing for a convolution without terms.
void add_border_terms(emit::Code& code, const BorderTable& table, int first, const PixelSums& sums,
                      const BorderInputs& inputs);

} // namespace upshade::codegen
