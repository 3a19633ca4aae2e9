#include "read/published/values.h"

#include "core/error.h"
#include "core/text.h"

#include <cmath>
#include <limits>

namespace upshade::published {
namespace {

void refuse_mixture(const Scalar& a, const Scalar& b) {
    if ((a.drift && !b.terms.empty()) || (b.drift && !a.terms.empty()))
        fail("it mixes a position or a size into the picture's values, which no convolution does");
}

void refuse_array(const Value& value) {
    if (value.type.is_array())
        fail("expected a number, a vector or a matrix, found an array");
}

bool is_whole(Drift drift) {
    return std::abs(drift.x - std::round(drift.x)) + std::abs(drift.y - std::round(drift.y)) < 1e-9;
}

Scalar truncated(const Scalar& x) {
    return x.number() < 0 ? multiply(floor_of(multiply(x, {-1})), {-1}) : floor_of(x);
}

Scalar quotient(const Scalar& a, const Scalar& b) {
    if (a.drift && std::isnan(a.drift->x))
        fail("it divides a position, which is not understood");
    return truncated(divide(a, b));
}

bool holds(std::string_view relation, double a, double b) {
    if (relation == "&&" || relation == "||")
        return relation == "&&" ? a != 0 && b != 0 : a != 0 || b != 0;
    if (relation == "==" || relation == "!=")
        return (a == b) == (relation == "==");
    return a == b ? relation.ends_with('=') : (a < b) == relation.starts_with('<');
}

/// The product of a matrix and a vector on its right, or on its left.
Value transform(const Value& matrix, const Value& vector, bool on_right) {
    const auto [rows, columns] = std::pair(matrix.type.rows, matrix.type.columns);
    if (vector.type.columns != 1 || vector.type.rows != (on_right ? columns : rows))
        fail("expected a vector of {} components beside the matrix", on_right ? columns : rows);
    Value result{{.rows = on_right ? rows : columns}};
    result.items.resize(result.type.rows);
    for (int i = 0; i < rows * columns; ++i) {
        Scalar& sum = result.items[on_right ? i % rows : i / rows];
        sum = add(std::move(sum),
                  multiply(vector.items[on_right ? i / rows : i % rows], matrix.items[i]));
    }
    return result;
}

} // namespace

Drift Drift::uneven() {
    return {std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::quiet_NaN()};
}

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

Scalar Scalar::mapped_to(double result, const Scalar& other) const {
    if (moves() || other.moves())
        return {result, {}, Drift::uneven()};
    return {result, {}, drift ? drift : other.drift};
}

Type Type::element() const {
    if (is_array())
        return {integral, rows, columns, {lengths[1], 0}};
    return {integral, columns > 1 ? rows : 1};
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

Value Value::of(Scalar scalar, bool integral) {
    Value value{{integral}};
    value.items.push_back(std::move(scalar));
    return value;
}

const Scalar& Value::scalar() const {
    if (items.size() != 1)
        fail("expected one number, found {}", items.size());
    return items.front();
}

const Scalar& Value::spread(std::size_t index, Type result) const {
    refuse_array(*this);
    if (items.size() == 1)
        return items.front();
    if (type.rows != result.rows || type.columns != result.columns)
        fail("operands of {} and {} components do not match", type.size(), result.size());
    return items[index];
}

std::size_t Value::bulk() const {
    std::size_t count = type.is_array() ? 2 * items.size() : 0;
    for (const Scalar& each : items)
        count += std::max<std::size_t>(each.terms.size(), 1);
    return count;
}

Scalar add(Scalar a, const Scalar& b) {
    refuse_mixture(a, b);
    a.constant += b.constant;
    a.terms.insert(a.terms.end(), b.terms.begin(), b.terms.end());
    if (b.drift) {
        const Drift own = a.drift.value_or(Drift{});
        a.drift = {own.x + b.drift->x, own.y + b.drift->y};
    }
    return a;
}

Scalar subtract(Scalar a, Scalar b) {
    return add(std::move(a), multiply(std::move(b), {-1}));
}

Scalar multiply(Scalar a, Scalar b) {
    refuse_mixture(a, b);
    if (!b.terms.empty() || b.moves() || (b.drift && !a.drift))
        std::swap(a, b);
    if (!b.terms.empty())
        fail("it multiplies two values from the picture, which no convolution does");
    a.constant *= b.constant;
    for (Term& term : a.terms)
        term.weight *= b.constant;
    if (a.drift)
        a.drift =
            b.moves() ? Drift::uneven() : Drift{a.drift->x * b.constant, a.drift->y * b.constant};
    return a;
}

Scalar divide(Scalar a, const Scalar& b) {
    if (b.number() == 0)
        fail("it divides by zero");
    const double exact = a.constant / b.constant;
    a = multiply(std::move(a), b.mapped_to(1 / b.constant));
    a.constant = exact;
    return a;
}

Scalar floor_of(const Scalar& x) {
    if (!x.drift)
        return {std::floor(x.number())};
    // A few pixels would not reveal what repeats.
    if (!std::isnan(x.drift->x) && !is_whole(*x.drift))
        fail("it rounds a position to more than a pixel, which is not understood");
    // Rounding must not put two pixels on different sides of a whole number.
    return {std::floor(x.number() + 1e-9), {}, x.drift};
}

Scalar wrapped(const Scalar& x, const Scalar& period) {
    const Scalar periods = floor_of(divide(x, period));
    Scalar rest = subtract(x, multiply(periods, period));
    if (periods.drift && is_whole(*periods.drift) && !period.drift)
        rest = {std::round(rest.constant * 0x1p30) * 0x1p-30};
    return rest;
}

Value combine(std::string_view operation, Value a, const Value& b) {
    refuse_array(a);
    refuse_array(b);
    if (operation.size() > 1 || operation == "<" || operation == ">") {
        const Scalar& left = a.scalar();
        const bool truth = holds(operation, left.number(), b.scalar().number());
        return Value::of(left.mapped_to(truth ? 1 : 0, b.scalar()), true);
    }
    if (operation == "*" && a.type.columns > 1 && b.items.size() > 1)
        return transform(a, b, true);
    if (operation == "*" && b.type.columns > 1 && a.items.size() > 1)
        return transform(b, a, false);
    if (a.items.size() == 1 && b.items.size() > 1) {
        a.type = {a.type.integral, b.type.rows, b.type.columns};
        a.items.resize(b.items.size(), Scalar(a.items.front()));
    }
    a.type.integral = a.type.integral && b.type.integral;
    for (std::size_t i = 0; i < a.items.size(); ++i) {
        Scalar& left = a.items[i];
        const Scalar& right = b.spread(i, a.type);
        if (operation == "+")
            left = add(std::move(left), right);
        else if (operation == "-")
            left = subtract(std::move(left), right);
        else if (operation == "*")
            left = multiply(std::move(left), right);
        else if (operation == "%")
            left = wrapped(left, right);
        else
            left = a.type.integral ? quotient(left, right) : divide(std::move(left), right);
    }
    return a;
}

Value convert(Type type, Value value) {
    if (type.rows != value.type.rows || type.columns != value.type.columns ||
        type.lengths != value.type.lengths || (type.integral && !value.type.integral))
        fail("a value of {} components does not fit the variable's type", value.type.size());
    value.type = type;
    return value;
}

Value construct(Type type, std::vector<Value> arguments) {
    Value result{type};
    for (Value& argument : arguments) {
        if (type.is_array())
            argument = convert(type.element(), std::move(argument));
        else if (argument.type.columns > 1 || argument.type.is_array())
            fail("a constructor takes a matrix or an array, which is not understood");
        if (std::ssize(result.items) >= type.size())
            fail("a constructor of {} components has too many arguments", type.size());
        std::ranges::move(argument.items, std::back_inserter(result.items));
    }
    // From one number GLSL would make a diagonal matrix.
    if (result.items.size() == 1 && type.columns == 1 && !type.is_array())
        result.items.resize(type.size(), Scalar(result.items.front()));
    if (std::ssize(result.items) < type.size())
        fail("a constructor needs {} components, but has {}", type.size(), result.items.size());
    result.items.resize(type.size());
    if (type.integral)
        for (Scalar& each : result.items)
            each = truncated(each);
    return result;
}

std::vector<int> components(std::string_view swizzle, Type type) {
    std::vector<int> indices;
    for (const char letter : swizzle) {
        const std::size_t at = std::string_view("xyzwrgbastpq").find(letter);
        if (at == std::string_view::npos || static_cast<int>(at % 4) >= type.rows ||
            type.columns > 1 || type.is_array() || swizzle.size() > 4)
            fail("{} does not name components of its value", quote(swizzle));
        indices.push_back(static_cast<int>(at % 4));
    }
    return indices;
}

} // namespace upshade::published
