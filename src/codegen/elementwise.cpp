#include "codegen/elementwise.h"

#include "core/half.h"

#include <algorithm>
#include <cfloat>

namespace upshade::codegen {
namespace {

Expr clipped(const Expr& value, const Clip& bounds) {
    const Type type = value.type;
    const float largest = type.scalar == Scalar::single ? FLT_MAX : largest_half;
    const bool low = bounds.low >= -largest;
    const bool high = bounds.high <= largest;
    if (low && high)
        return fn::clamp(value, type(bounds.low), type(bounds.high));
    if (low)
        return fn::max(value, type(bounds.low));
    return high ? fn::min(value, type(bounds.high)) : value;
}

/// An operation of one input ignores `b`.
Expr applied(const Elementwise& operation, const Expr& a, const Expr& b,
             const Constants& constants) {
    const Type type = a.type;
    const Type wide = type.size == 1 ? float1 : float4;
    // Drivers build these functions from exp, which overflows long after they have levelled off.
    const auto limited = [&](float bound) { return clipped(wide(a), {-bound, bound}); };
    return std::visit(
        Overloaded{
            [&](const Clip& bounds) { return clipped(a, bounds); },
            [&](const Prelu& prelu) {
                return fn::fma(fn::min(a, type(0.0F)), constants(prelu.slopes),
                               fn::max(a, type(0.0F)));
            },
            [&](const Affine& affine) {
                return fn::fma(a, constants(affine.scale), constants(affine.offset));
            },
            [&](const Sigmoid&) { return converted(type, 1.0F / (1.0F + fn::exp(-limited(16)))); },
            [&](const Tanh&) { return converted(type, fn::tanh(limited(16))); },
            [&](const Softplus&) {
                return converted(type, fn::max(wide(a), wide(0.0F)) +
                                           fn::log(1.0F + fn::exp(-fn::abs(limited(16)))));
            },
            [&](const Erf&) {
                // Shaders have no erf. This fit is within 5e-5 of it.
                const Expr x = limited(4);
                return converted(
                    type,
                    fn::tanh(x * (1.1281233F + x * x * (0.10414433F - 0.0018154164F * x * x))));
            },
            [&](const Add&) { return a + b; }, [&](const Multiply&) { return a * b; }},
        operation);
}

} // namespace

Constants literal_constants(Type type, int quad, bool halves) {
    return [=](const std::vector<float>& values) {
        std::array<float, 4> four{};
        for (int c = 4 * quad; c < std::min<int>(4 * quad + 4, values.size()); ++c)
            four[c % 4] = values[c];
        return literal(type, four, halves && type == real4);
    };
}

Expr write_formula(Code& code, const Node& step, int quad, std::string_view suffix,
                   const std::function<Expr(int)>& input) {
    std::vector<Expr> values;
    const auto declare = [&](const Expr& value) {
        values.push_back(code.let(fmt::format("v{}{}", values.size(), suffix), value));
    };
    for (int index = 0; index < std::ssize(step.inputs); ++index)
        declare(input(index));
    for (const auto& [operation, operands] : std::get<Formula>(step.operation).terms)
        declare(applied(operation, values[operands.front()], values[operands.back()],
                        literal_constants(float4, quad, false)));
    return values.back();
}

void write_epilogue(Code& code, const Conv& conv, const Expr& value, const Constants& constants) {
    const Expr scaled = conv.sum_scale.empty() ? value : value * constants(conv.sum_scale);
    code.set(value, scaled + constants(conv.bias));
    for (const Elementwise& operation : conv.activation)
        code.set(value, applied(operation, value, value, constants));
}

Expr rectified(const Expr& value, int sign, const Expr& zero) {
    return sign == 0 ? value : fn::max(sign < 0 ? -value : value, zero);
}

} // namespace upshade::codegen
