#pragma once

// Activations and formulas, for every kernel.

#include "codegen/picture.h"
#include "graph/graph.h"

#include <set>

namespace upshade::codegen {

/// Gives the expression for one of an operation's per-channel vectors.
using Constants = std::function<Expr(const std::vector<float>& values)>;

/// Four of the channels' values as literals. With `halves`, those of type real4 are rounded.
Constants literal_constants(Type type, int quad, bool halves);

/// Declares a formula's operands four channels at a time, each when it is first needed.
class FormulaWriter {
public:
    /// Gives four channels of one of the step's inputs.
    using Loader = std::function<Expr(int input, int quad)>;

    FormulaWriter(Code& code, const Graph& graph, const Node& step, Loader load);

    /// Four channels of the result.
    Expr result(int quad);

private:
    Expr operand(int index, int quad);
    Expr term(int index, int quad);

    Code& code_;
    const std::vector<Formula::Term>& terms_;
    const int inputs_;
    const std::vector<int> channels_;
    const Loader load_;
    std::set<std::pair<int, int>> declared_;
};

/// Turns the sum in the variable `value` into the convolution's result.
void write_epilogue(Code& code, const Conv& conv, const Expr& value, const Constants& constants);

/// As Conv::signs asks. `zero` has the type of `value`, or is a scalar.
Expr rectified(const Expr& value, int sign, const Expr& zero);

} // namespace upshade::codegen
