#include "kernels/elementwise.h"

#include "core/half.h"

#include <array>
#include <cfloat>
#include <cmath>
#include <stdexcept>

namespace upshade {
namespace {

std::string splat(std::string_view type, float value) {
    return fmt::format("{}({})", type, literal(value));
}

std::string clip(const Clip& bounds, ValueType kind, std::string_view value) {
    const std::string_view type = kind.name;
    const float largest = kind.halves() ? largest_half : FLT_MAX;
    const bool low = bounds.low >= -largest;
    const bool high = bounds.high <= largest;
    if (low && high)
        return fmt::format("clamp({}, {}, {})", value, splat(type, bounds.low),
                           splat(type, bounds.high));
    if (low || high)
        return fmt::format("{}({}, {})", low ? "max" : "min", value,
                           splat(type, low ? bounds.low : bounds.high));
    return std::string(value);
}

} // namespace

Constants literal_constants(ValueType type, int quad, bool halves) {
    return [=](const std::vector<float>& values) {
        std::array<float, 4> four{};
        for (int c = 4 * quad; c < std::min<int>(4 * quad + 4, values.size()); ++c)
            four[c % 4] = values[c];
        return vector_literal(type.name, four, halves && type.halves());
    };
}

std::string apply(const Operation& operation, ValueType type, std::string_view a,
                  std::string_view b, const Constants& constants) {
    // Drivers build these functions from exp, which overflows long after they have levelled off.
    const auto limited = [&] {
        return clip({-16, 16}, {type.wide, type.wide}, fmt::format("{}({})", type.wide, a));
    };
    return std::visit(
        Overloaded{[&](const Clip& bounds) { return clip(bounds, type, a); },
                   [&](const Prelu& prelu) {
                       return fmt::format("fma(min({0}, {1}), {2}, max({0}, {1}))", a,
                                          splat(type.name, 0), constants(prelu.slopes));
                   },
                   [&](const Affine& affine) {
                       return fmt::format("fma({}, {}, {})", a, constants(affine.scale),
                                          constants(affine.offset));
                   },
                   [&](const Sigmoid&) {
                       return fmt::format("{}(1.0 / (1.0 + exp(-{})))", type.name, limited());
                   },
                   [&](const Tanh&) { return fmt::format("{}(tanh({}))", type.name, limited()); },
                   [&](const Softplus&) {
                       return fmt::format(
                           "{0}(max({1}({2}), {1}(0.0)) + log(1.0 + exp(-abs({3}))))", type.name,
                           type.wide, a, limited());
                   },
                   [&](const Erf&) {
                       // Shaders have no erf. This fit is within 5e-5 of it.
                       return fmt::format("{0}(tanh({1} * (1.1281233 + {1} * {1} * (0.10414433 - "
                                          "0.0018154164 * {1} * {1}))))",
                                          type.name,
                                          clip({-4, 4}, {type.wide, type.wide},
                                               fmt::format("{}({})", type.wide, a)));
                   },
                   [&](const Add&) { return fmt::format("{} + {}", a, b); },
                   [&](const Multiply&) { return fmt::format("{} * {}", a, b); },
                   [](const auto&) -> std::string { throw std::logic_error("not elementwise"); }},
        operation);
}

std::string write_formula(Code& code, const Step& step, int quad, std::string_view suffix,
                          const std::function<std::string(int)>& input) {
    const auto value = [&](int operand) { return fmt::format("v{}{}", operand, suffix); };
    int operand = 0;
    for (; operand < std::ssize(step.inputs); ++operand)
        code.let("float4", value(operand), "{}", input(operand));
    for (const Node& node : std::get<Formula>(step.work).nodes)
        code.let("float4", value(operand++), "{}",
                 apply(node.operation, float4, value(node.inputs.front()),
                       value(node.inputs.back()), literal_constants(float4, quad, false)));
    return value(operand - 1);
}

std::vector<std::string> finish_sum(const Convolution& work, ValueType type, std::string_view value,
                                    const Constants& constants) {
    const std::string scale = work.sum_scale.empty() ? "" : " * " + constants(work.sum_scale);
    std::vector<std::string> lines{
        fmt::format("{0} = {0}{1} + {2};", value, scale, constants(work.conv.bias))};
    for (const Operation& operation : work.activation)
        lines.push_back(
            fmt::format("{} = {};", value, apply(operation, type, value, "", constants)));
    return lines;
}

} // namespace upshade
