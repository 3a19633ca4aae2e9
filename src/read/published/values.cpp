#include "read/published/values.h"

#include "base/error.h"
#include "base/text.h"

#include <algorithm>
#include <cmath>

namespace upshade::published {
namespace {

constexpr int deepest_activation = 4;
constexpr double infinity = std::numeric_limits<double>::infinity();

void refuse_mixture(const Scalar& a, const Scalar& b) {
    if ((a.varies && !b.terms.empty()) || (b.varies && !a.terms.empty()))
        fail("it mixes a position or a size into the picture's values, which no convolution does");
}

Scalar divide(Scalar a, const Scalar& b, bool integral) {
    if (b.number() == 0)
        fail("it divides by zero");
    if (!integral)
        return multiply(std::move(a), {1 / b.number(), {}, b.varies});
    // A few pixels would not reveal what repeats.
    if (a.varies)
        fail("it divides a position, which is not understood");
    return {std::trunc(a.number() / b.number()), {}, b.varies};
}

/// Item `index` of an operand, which may be a single one that applies to all.
const Scalar& item(const Value& operand, std::size_t index, Type result) {
    if (operand.items.size() == 1)
        return operand.items.front();
    if (operand.type.rows != result.rows || operand.type.columns != result.columns)
        fail("operands of {} and {} components do not match", operand.type.size(), result.size());
    return operand.items[index];
}

Value transform(const Value& matrix, const Value& vector) {
    if (vector.type.columns != 1 || vector.type.rows != matrix.type.columns)
        fail("expected a vector of {} components after the matrix", matrix.type.columns);
    Value result{{.rows = matrix.type.rows}, std::vector<Scalar>(matrix.type.rows)};
    auto weight = matrix.items.begin();
    for (const Scalar& factor : vector.items)
        for (Scalar& sum : result.items)
            sum = add(std::move(sum), multiply(factor, *weight++));
    return result;
}

Scalar activate(std::optional<Clip> clip, Scalar argument) {
    int depth = 1;
    for (const Term& term : argument.terms)
        if (term.activated)
            depth = std::max(depth, term.activated->depth + 1);
    if (depth > deepest_activation)
        fail("more than {} activations follow each other", deepest_activation);
    return {
        0,
        {{.activated = std::make_shared<Activated>(Activated{clip, std::move(argument), depth})}}};
}

Scalar clamp(Scalar x, const Scalar& low, const Scalar& high) {
    if (!(low.number() <= high.number()))
        fail("it clamps to {}..{}", low.number(), high.number());
    if (x.terms.empty())
        return {std::clamp(x.constant, low.constant, high.constant),
                {},
                x.varies || low.varies || high.varies};
    refuse_mixture(x, low);
    refuse_mixture(x, high);
    return activate(Clip{static_cast<float>(low.constant), static_cast<float>(high.constant)},
                    std::move(x));
}

} // namespace

double Scalar::number() const {
    if (!terms.empty())
        fail("expected a number, found a value from the picture or one that was never assigned");
    return constant;
}

int Scalar::whole() const {
    if (!(std::abs(number()) < 0x1p30))
        fail("the number {} is too large for a position", constant);
    return static_cast<int>(constant);
}

std::optional<Type> type_named(std::string_view name) {
    if (name == "float" || name == "int" || name == "uint")
        return Type{name != "float"};
    const auto extent = [&](std::size_t at) {
        return name[at] >= '2' && name[at] <= '4' ? name[at] - '0' : 0;
    };
    Type type{.rows = 0};
    if (name.size() == 4 && name.starts_with("vec"))
        type = {false, extent(3)};
    else if (name.size() == 5 && (name.starts_with("ivec") || name.starts_with("uvec")))
        type = {true, extent(4)};
    else if (name.starts_with("mat") && (name.size() == 4 || (name.size() == 6 && name[4] == 'x')))
        type = {false, extent(name.size() - 1), extent(3)};
    return type.size() > 0 ? std::optional(type) : std::nullopt;
}

Value Value::numbers(bool integral, bool varies, std::initializer_list<double> numbers) {
    Value value{{integral, static_cast<int>(numbers.size())}};
    for (const double number : numbers)
        value.items.push_back({number, {}, varies});
    return value;
}

const Scalar& Value::scalar() const {
    if (items.size() != 1)
        fail("expected one number, found {}", items.size());
    return items.front();
}

std::size_t Value::term_count() const {
    std::size_t count = 0;
    for (const Scalar& each : items)
        count += each.terms.size();
    return count;
}

Scalar add(Scalar a, const Scalar& b) {
    refuse_mixture(a, b);
    a.constant += b.constant;
    a.terms.insert(a.terms.end(), b.terms.begin(), b.terms.end());
    a.varies = a.varies || b.varies;
    return a;
}

Scalar multiply(Scalar a, Scalar b) {
    refuse_mixture(a, b);
    if (!b.terms.empty())
        std::swap(a, b);
    if (!b.terms.empty())
        fail("it multiplies two values from the picture, which no convolution does");
    a.constant *= b.constant;
    for (Term& term : a.terms)
        term.weight *= b.constant;
    a.varies = a.varies || b.varies;
    return a;
}

Value combine(char operation, Value a, const Value& b) {
    if (operation == '*' && a.type.columns > 1 && b.items.size() > 1)
        return transform(a, b);
    if (a.items.size() == 1) {
        a.type = {a.type.integral, b.type.rows, b.type.columns};
        a.items.resize(b.items.size(), Scalar(a.items.front()));
    }
    a.type.integral = a.type.integral && b.type.integral;
    for (std::size_t i = 0; i < a.items.size(); ++i) {
        Scalar& left = a.items[i];
        const Scalar& right = item(b, i, a.type);
        if (operation == '+')
            left = add(std::move(left), right);
        else if (operation == '-')
            left = add(std::move(left), multiply(right, {-1}));
        else if (operation == '*')
            left = multiply(std::move(left), right);
        else
            left = divide(std::move(left), right, a.type.integral);
    }
    return a;
}

Value convert(Type type, Value value) {
    if (type.rows != value.type.rows || type.columns != value.type.columns ||
        (type.integral && !value.type.integral))
        fail("a value of {} components does not fit the variable's type", value.type.size());
    value.type = type;
    return value;
}

Value construct(Type type, std::vector<Value> arguments) {
    Value result{type};
    result.items.reserve(type.size());
    for (Value& argument : arguments) {
        if (std::ssize(result.items) >= type.size() || argument.type.columns > 1)
            fail("a constructor of {} components has too many arguments", type.size());
        std::ranges::move(argument.items, std::back_inserter(result.items));
    }
    // From one number GLSL would make a diagonal matrix.
    if (result.items.size() == 1 && type.columns == 1)
        result.items.resize(type.size(), Scalar(result.items.front()));
    if (std::ssize(result.items) < type.size())
        fail("a constructor needs {} components, but has {}", type.size(), result.items.size());
    result.items.resize(type.size());
    if (type.integral)
        for (Scalar& each : result.items)
            each.constant = each.whole();
    return result;
}

Value call(std::string_view function, std::vector<Value> arguments) {
    const bool binary = function == "max" || function == "min";
    if (!binary && function != "clamp" && function != "tanh" && function != "fract")
        fail("the function {} is not understood", quote(function));
    if (arguments.size() != (function == "clamp" ? 3U : binary ? 2U : 1U))
        fail("{} cannot take {} arguments", function, arguments.size());
    if (binary && arguments[0].term_count() == 0 && arguments[1].term_count() > 0)
        std::swap(arguments[0], arguments[1]);

    Value result = std::move(arguments.front());
    for (std::size_t i = 0; i < result.items.size(); ++i) {
        Scalar& x = result.items[i];
        const auto operand = [&](int index) { return item(arguments[index], i, result.type); };
        if (function == "clamp")
            x = clamp(std::move(x), operand(1), operand(2));
        else if (function == "max")
            x = clamp(std::move(x), operand(1), {infinity});
        else if (function == "min")
            x = clamp(std::move(x), {-infinity}, operand(1));
        else if (function == "fract")
            x.constant -= std::floor(x.number());
        else if (x.terms.empty())
            x.constant = std::tanh(x.constant);
        else
            x = activate(std::nullopt, std::move(x));
    }
    for (std::size_t index = 1; index < arguments.size(); ++index)
        result.type.integral = result.type.integral && arguments[index].type.integral;
    return result;
}

std::vector<int> components(std::string_view swizzle, Type type) {
    std::vector<int> indices;
    for (const char letter : swizzle) {
        const std::size_t at = std::string_view("xyzwrgba").find(letter);
        if (at == std::string_view::npos || static_cast<int>(at % 4) >= type.rows ||
            type.columns > 1 || swizzle.size() > 4)
            fail("{} does not name components of its value", quote(swizzle));
        indices.push_back(static_cast<int>(at % 4));
    }
    return indices;
}

} // namespace upshade::published
