#include "codegen/elementwise.h"

#include "core/half.h"

#include <algorithm>
#include <cfloat>
#include <stdexcept>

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

/// NVIDIA's own tanh takes several times as long.
Expr tanh_of(const Expr& x) {
    return 1.0F - 2.0F / (1.0F + fn::exp(2.0F * x));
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
            [&](const Tanh&) { return converted(type, tanh_of(limited(16))); },
            [&](const Softplus&) {
                return converted(type, fn::max(wide(a), wide(0.0F)) +
                                           fn::log(1.0F + fn::exp(-fn::abs(limited(16)))));
            },
            [&](const Erf&) {
                // Shaders have no erf. This fit is within 5e-5 of it.
                const Expr x = limited(4);
                return converted(
                    type,
                    tanh_of(x * (1.1281233F + x * x * (0.10414433F - 0.0018154164F * x * x))));
            },
            [&](const Sqrt&) { return converted(type, fn::sqrt(fn::max(wide(a), wide(0.0F)))); },
            [&](const Elu&) {
                return converted(type, fn::max(wide(a), wide(0.0F)) +
                                           (fn::exp(clipped(wide(a), {-16, 0})) - 1.0F));
            },
            [&](const Add&) { return a + b; }, [&](const Multiply&) { return a * b; },
            [&](const Divide&) { return a / b; },
            [](const auto&) -> Expr { throw std::logic_error("only a formula mixes channels"); }},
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

FormulaWriter::FormulaWriter(Code& code, const Graph& graph, const Node& step, Loader load)
    : code_(code), terms_(std::get<Formula>(step.operation).terms),
      inputs_(static_cast<int>(step.inputs.size())), channels_(operand_channels(graph, step)),
      load_(std::move(load)) {}

Expr FormulaWriter::result(int quad) {
    const int last = static_cast<int>(channels_.size()) - 1;
    // In their order, so that a long formula does not recurse deeply.
    for (int index = 0; index < last; ++index)
        if (channels_[index] == channels_[last])
            operand(index, quad);
    return operand(last, quad);
}

Expr FormulaWriter::operand(int index, int quad) {
    const std::string name = fmt::format("v{}_{}", index, quad);
    if (declared_.emplace(index, quad).second)
        code_.let(name, index < inputs_ ? load_(index, quad) : term(index, quad));
    return named(float4, name);
}

Expr FormulaWriter::term(int index, int quad) {
    const auto& [operation, operands] = terms_[index - inputs_];
    const int first = operands.front();
    // Ones where a quad has channels.
    const auto used = [&](int of) {
        return literal_constants(float4, of, false)(std::vector(channels_[first], 1.0F));
    };
    if (std::holds_alternative<Broadcast>(operation))
        return float4(operand(first, 0).x());
    if (std::holds_alternative<ChannelSum>(operation)) {
        std::vector<Expr> sums;
        sums.reserve(channels_[first]);
        for (int of = 0; 4 * of < channels_[first]; ++of)
            sums.push_back(fn::dot(operand(first, of), used(of)));
        return float4(sum_of(sums));
    }
    const Expr a = operand(first, quad);
    Expr b = operand(operands.back(), quad);
    // Spare lanes must stay finite, since later layers multiply them by zero.
    if (std::holds_alternative<Divide>(operation) && channels_[first] < 4 * quad + 4)
        b = fn::fma(b, used(quad), 1.0F - used(quad));
    return applied(operation, a, b, literal_constants(float4, quad, false));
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
