#pragma once

// Expressions for activations, shared by every kernel.

#include "emit/code.h"
#include "numerics/program.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace upshade {

/// The type that an expression has, and the one of the same width in fp32.
struct ValueType {
    std::string_view name;
    std::string_view wide;

    bool halves() const { return name != wide; }
};

constexpr ValueType real4{"real4", "float4"};
constexpr ValueType float4{"float4", "float4"};

/// Gives the expression for one of an operation's per-channel vectors.
using Constants = std::function<std::string(const std::vector<float>& values)>;

/// Four of the channels' values as literals.
Constants literal_constants(ValueType type, int quad, bool halves);

/// An elementwise operation on `a`, and on `b` if it takes two operands.
std::string apply(const Operation& operation, ValueType type, std::string_view a,
                  std::string_view b, const Constants& constants);

/// Declares one quad of a formula's operands, named by their number and `suffix`, and returns the
/// name of its result. `input` gives the expression for one of the step's inputs.
std::string write_formula(Code& code, const Step& step, int quad, std::string_view suffix,
                          const std::function<std::string(int index)>& input);

/// The assignments that turn the sum in `value` into a convolution's result.
std::vector<std::string> finish_sum(const Convolution& work, ValueType type, std::string_view value,
                                    const Constants& constants);

} // namespace upshade
