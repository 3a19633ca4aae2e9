#pragma once

// Activations and formulas, for every kernel.

#include "codegen/picture.h"
#include "graph/graph.h"

namespace upshade::codegen {

/// Gives the expression for one of an operation's per-channel vectors.
using Constants = std::function<Expr(const std::vector<float>& values)>;

/// Four of the channels' values as literals. With `halves`, those of type real4 are rounded.
Constants literal_constants(Type type, int quad, bool halves);

/// Declares four channels of a formula's operands, named by their number and `suffix`, and returns
/// its result. `input` gives one of the step's inputs.
Expr write_formula(Code& code, const Node& step, int quad, std::string_view suffix,
                   const std::function<Expr(int index)>& input);

/// Turns the sum in the variable `value` into the convolution's result.
void write_epilogue(Code& code, const Conv& conv, const Expr& value, const Constants& constants);

/// As Conv::signs asks. `zero` has the type of `value`, or is a scalar.
Expr rectified(const Expr& value, int sign, const Expr& zero);

} // namespace upshade::codegen
