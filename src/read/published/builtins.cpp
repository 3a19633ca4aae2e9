#include "read/published/builtins.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

#include <cmath>
#include <limits>

namespace upshade::published {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

Scalar activate(Function function, Scalar argument) {
    int depth = 1;
    for (const Term& term : argument.terms)
        if (term.activated)
            depth = std::max(depth, term.activated->depth + 1);
    if (depth > limits::traced_activations)
        fail("more than {} activations follow each other", limits::traced_activations);
    const auto activated =
        std::make_shared<Activated>(Activated{function, std::move(argument), depth});
    return {0, {{.activated = activated}}};
}

Scalar clamp(const Scalar& x, const Scalar& low, const Scalar& high) {
    if (!(low.number() <= high.number()))
        fail("it clamps to {}..{}", low.number(), high.number());
    if (x.terms.empty()) {
        // Positions are clamped at the borders, which are traced. Sizes have no such place.
        if (x.moves() || low.moves() || high.moves())
            return {std::clamp(x.constant, low.constant, high.constant), {}, Gradient::uneven()};
        return {std::clamp(x.fixed(), low.fixed(), high.fixed())};
    }
    if (low.gradient || high.gradient)
        fail("it clamps the picture's values by a position or a size, which no convolution does");
    if (low.constant == 0 && high.constant == infinity)
        return activate({}, x);
    if (low.constant == -infinity && high.constant == 0)
        return subtract(x, activate({}, x));
    return activate(
        {Function::Kind::clip, static_cast<float>(low.constant), static_cast<float>(high.constant)},
        x);
}

Scalar larger(const Scalar& a, const Scalar& b) {
    if (b.terms.empty())
        return clamp(a, b, {infinity});
    return a.terms.empty() ? clamp(b, a, {infinity}) : add(activate({}, subtract(a, b)), b);
}

Scalar smaller(const Scalar& a, const Scalar& b) {
    if (b.terms.empty())
        return clamp(a, {-infinity}, b);
    return a.terms.empty() ? clamp(b, {-infinity}, a) : subtract(a, activate({}, subtract(a, b)));
}

using Operands = std::array<Scalar, 3>;

/// It works on each component by itself.
struct Builtin {
    std::string_view name;
    std::size_t arity;
    Scalar (*apply)(const Operands&);
};

constexpr auto builtins = std::to_array<Builtin>({
    {"max", 2, [](const Operands& x) { return larger(x[0], x[1]); }},
    {"min", 2, [](const Operands& x) { return smaller(x[0], x[1]); }},
    {"clamp", 3, [](const Operands& x) { return clamp(x[0], x[1], x[2]); }},
    {"abs", 1, [](const Operands& x) { return larger(x[0], multiply(x[0], {-1})); }},
    {"tanh", 1,
     [](const Operands& x) {
         return x[0].terms.empty() ? Scalar{std::tanh(x[0].fixed())}
                                   : activate({Function::Kind::tanh}, x[0]);
     }},
    {"fma", 3, [](const Operands& x) { return add(multiply(x[0], x[1]), x[2]); }},
    {"mix", 3, [](const Operands& x) { return add(multiply(subtract(x[1], x[0]), x[2]), x[0]); }},
    {"floor", 1, [](const Operands& x) { return floor_of(x[0]); }},
    {"fract", 1, [](const Operands& x) { return wrapped(x[0], {1}); }},
    {"mod", 2, [](const Operands& x) { return wrapped(x[0], x[1]); }},
    {"sin", 1, [](const Operands& x) { return Scalar{std::sin(x[0].fixed())}; }},
    {"cos", 1, [](const Operands& x) { return Scalar{std::cos(x[0].fixed())}; }},
});

Value dot(Value a, const Value& b) {
    if (a.type.columns > 1 || b.type.columns > 1 || a.type.rows != b.type.rows)
        fail("dot needs two vectors of one size");
    Scalar sum;
    for (const Scalar& product : combine("*", cast(std::move(a), Base::real), b).items)
        sum = add(std::move(sum), product);
    return Value::of(std::move(sum));
}

} // namespace

Value call_builtin(std::string_view name, std::vector<Value> arguments) {
    if (name == "dot" && arguments.size() == 2)
        return dot(std::move(arguments[0]), arguments[1]);
    const auto builtin = std::ranges::find(builtins, name, &Builtin::name);
    if (builtin == builtins.end())
        fail("the function {} is not understood", quote(name));
    if (arguments.size() != builtin->arity)
        fail("{} cannot take {} arguments", name, arguments.size());

    const bool takes_integers = name == "max" || name == "min" || name == "clamp" || name == "abs";
    Value result{{takes_integers ? Base::integer : Base::real}};
    for (const Value& argument : arguments) {
        result.type.base = std::max(result.type.base, argument.type.base);
        result.type.rows = std::max(result.type.rows, argument.type.rows);
    }
    for (Value& argument : arguments)
        argument = cast(std::move(argument), result.type.base);
    for (int i = 0; i < result.type.rows; ++i) {
        Operands operands;
        for (std::size_t at = 0; at < arguments.size(); ++at)
            operands[at] = arguments[at].spread(i, result.type);
        result.items.push_back(builtin->apply(operands));
    }
    return result;
}

} // namespace upshade::published
