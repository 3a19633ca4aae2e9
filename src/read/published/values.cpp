#include "read/published/values.h"

#include "core/error.h"
#include "core/text.h"

#include <cmath>
#include <limits>

namespace upshade::published {
namespace {

void refuse_mixture(const Scalar& a, const Scalar& b) {
    if ((a.gradient && !b.terms.empty()) || (b.gradient && !a.terms.empty()))
        fail("it mixes a position or a size into the picture's values, which no convolution does");
}

void refuse_array(const Value& value) {
    if (value.type.is_array())
        fail("expected a number, a vector or a matrix, found an array");
}

/// GPUs and their compilers compute constants in floats or in doubles, as they like.
void refuse_near_tie(double a, double b) {
    if (a != b && std::abs(a - b) < 1e-7 * std::abs(a))
        fail("rounding decides whether {} is less than {}", a, b);
}

Scalar truncated(const Scalar& x) {
    return x.number() < 0 ? multiply(floor_of(multiply(x, {-1})), {-1}) : floor_of(x);
}

Scalar quotient(const Scalar& a, const Scalar& b) {
    if (a.gradient && a.gradient->is_uneven())
        fail("it divides a position, which is not understood");
    return a.gradient || b.gradient ? truncated(divide(a, b))
                                    : Scalar{std::trunc(divide(a, b).number())};
}

Scalar remainder_of(const Scalar& a, const Scalar& b) {
    if (a.number() < 0 || b.number() < 0)
        fail("it takes % of a negative number, which GLSL leaves undefined");
    return a.gradient || b.gradient ? wrapped(a, b) : subtract(a, multiply(quotient(a, b), b));
}

/// The low 32 bits.
double low_bits(double value, Base base) {
    if (!(std::abs(value) < 0x1p53))
        fail("an integer overflows");
    const double lowest = base == Base::unsigned_integer ? 0 : -0x1p31;
    return value - 0x1p32 * std::floor((value - lowest) / 0x1p32);
}

Scalar cast_scalar(Scalar x, Base from, Base to) {
    if (from == Base::boolean && x.gradient)
        fail("it decides by the position or a size, which no convolution does");
    if (to == Base::real)
        return x;
    if (from == Base::real)
        x = truncated(x);
    const double bits = low_bits(x.number(), to);
    if (from == Base::real && bits != x.constant)
        fail("it converts {} to an integer that cannot hold it", x.constant);
    x.constant = bits;
    return x;
}

Scalar integer_result(std::string_view operation, const Scalar& a, const Scalar& b, Base base) {
    Scalar result = operation == "+"   ? add(a, b)
                    : operation == "-" ? subtract(a, b)
                    : operation == "*" ? multiply(a, b)
                    : operation == "/" ? quotient(a, b)
                                       : remainder_of(a, b);
    const double bits = low_bits(result.number(), base);
    // A sum wraps at one place, which a border shows. A product wraps all over the picture.
    if (operation == "*" && result.gradient && bits != result.constant)
        fail("a position or a size overflows");
    result.constant = bits;
    return result;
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

Gradient Gradient::uneven() {
    Gradient gradient;
    gradient.slopes.fill(std::numeric_limits<double>::quiet_NaN());
    return gradient;
}

bool Gradient::is_uneven() const {
    return std::isnan(slopes[0]);
}

bool Gradient::along_size() const {
    // A position times its size is left with the rounding of doubles.
    return !(std::abs(slopes[2]) + std::abs(slopes[3]) < 1e-13);
}

bool Gradient::is_whole() const {
    return std::ranges::all_of(
        slopes, [](double slope) { return std::abs(slope - std::round(slope)) < 1e-9; });
}

Gradient Gradient::plus(const std::optional<Gradient>& other, double factor) const {
    Gradient sum = *this;
    for (std::size_t i = 0; other && i < slopes.size(); ++i)
        sum.slopes[i] += factor * other->slopes[i];
    return sum;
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

double Scalar::fixed() const {
    if (moves() || (gradient && gradient->along_size()))
        fail("it decides by the position or a size, which no convolution does");
    return number();
}

Type Type::element() const {
    if (is_array())
        return {base, rows, columns, {lengths[1], 0}};
    return {base, columns > 1 ? rows : 1};
}

std::optional<Type> type_named(std::string_view name) {
    if (name == "float" || name == "int" || name == "uint")
        return Type{name == "float" ? Base::real
                    : name == "int" ? Base::integer
                                    : Base::unsigned_integer};
    const auto extent = [&](std::size_t at) {
        return name[at] >= '2' && name[at] <= '4' ? name[at] - '0' : 0;
    };
    Type type{.rows = 0};
    if (name.size() == 4 && name.starts_with("vec"))
        type = {Base::real, extent(3)};
    else if (name.size() == 5 && (name.starts_with("ivec") || name.starts_with("uvec")))
        type = {name[0] == 'i' ? Base::integer : Base::unsigned_integer, extent(4)};
    else if (name.starts_with("mat") && (name.size() == 4 || (name.size() == 6 && name[4] == 'x')))
        type = {Base::real, extent(name.size() - 1), extent(3)};
    return type.size() > 0 ? std::optional(type) : std::nullopt;
}

Value Value::of(Scalar scalar, Base base) {
    Value value{{base}};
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

std::size_t Value::copy_cost() const {
    std::size_t count = type.is_array() ? 2 * items.size() : 0;
    for (const Scalar& each : items)
        count += std::max<std::size_t>(each.terms.size(), 1);
    return count;
}

Scalar add(Scalar a, const Scalar& b) {
    refuse_mixture(a, b);
    a.constant += b.constant;
    a.terms.insert(a.terms.end(), b.terms.begin(), b.terms.end());
    if (b.gradient)
        a.gradient = b.gradient->plus(a.gradient);
    return a;
}

Scalar subtract(Scalar a, Scalar b) {
    return add(std::move(a), multiply(std::move(b), {-1}));
}

Scalar multiply(Scalar a, Scalar b) {
    refuse_mixture(a, b);
    if (!b.terms.empty() || b.moves() || (b.gradient && !a.gradient))
        std::swap(a, b);
    if (!b.terms.empty())
        fail("it multiplies two values from the picture, which no convolution does");
    if (b.moves())
        fail("it multiplies two positions, which no convolution does");
    if (a.gradient)
        a.gradient = Gradient{}.plus(a.gradient, b.constant).plus(b.gradient, a.constant);
    a.constant *= b.constant;
    for (Term& term : a.terms)
        term.weight *= b.constant;
    return a;
}

Scalar divide(Scalar a, const Scalar& b) {
    if (b.number() == 0)
        fail("it divides by zero");
    const double exact = a.constant / b.constant;
    if (b.moves())
        fail("it divides by a position, which no convolution does");
    Scalar reciprocal{1 / b.constant};
    if (b.gradient)
        reciprocal.gradient = Gradient{}.plus(b.gradient, -reciprocal.constant / b.constant);
    a = multiply(std::move(a), reciprocal);
    a.constant = exact;
    return a;
}

Scalar floor_of(const Scalar& x) {
    if (!x.gradient) {
        refuse_near_tie(x.number(), std::round(x.number()));
        return {std::floor(x.number())};
    }
    // A few pixels would not reveal what repeats.
    if (!x.gradient->is_uneven() && !x.gradient->is_whole())
        fail("it rounds a position or a size to more than a pixel, which is not understood");
    // Rounding must not put two pixels on different sides of a whole number.
    return {std::floor(x.number() + 1e-9), {}, x.gradient};
}

Scalar wrapped(const Scalar& x, const Scalar& period) {
    if (x.gradient && x.gradient->is_uneven())
        fail("it divides a position, which is not understood");
    const Scalar periods = floor_of(divide(x, period));
    Scalar rest = subtract(x, multiply(periods, period));
    if (periods.gradient && !period.gradient)
        rest = {std::round(rest.constant * 0x1p30) * 0x1p-30};
    return rest;
}

Value cast(Value value, Base base) {
    if (value.type.base != base)
        for (Scalar& each : value.items)
            each = cast_scalar(std::move(each), value.type.base, base);
    value.type.base = base;
    return value;
}

Value combine(std::string_view operation, Value a, Value b) {
    refuse_array(a);
    refuse_array(b);
    const bool compares = operation.size() > 1 || operation == "<" || operation == ">";
    // In an #if, a truth is a number.
    const Base base =
        std::max({a.type.base, b.type.base, compares ? Base::boolean : Base::integer});
    a = cast(std::move(a), base);
    b = cast(std::move(b), base);
    if (compares) {
        const Scalar& left = a.scalar();
        const Scalar& right = b.scalar();
        if (base == Base::real)
            refuse_near_tie(left.number(), right.number());
        Scalar truth{holds(operation, left.number(), right.number()) ? 1.0 : 0.0};
        if (left.gradient || right.gradient)
            truth.gradient = Gradient::uneven();
        return Value::of(std::move(truth), Base::boolean);
    }
    if (operation == "*" && a.type.columns > 1 && b.items.size() > 1)
        return transform(a, b, true);
    if (operation == "*" && b.type.columns > 1 && a.items.size() > 1)
        return transform(b, a, false);
    if (a.items.size() == 1 && b.items.size() > 1) {
        a.type = {base, b.type.rows, b.type.columns};
        a.items.resize(b.items.size(), Scalar(a.items.front()));
    }
    for (std::size_t i = 0; i < a.items.size(); ++i) {
        Scalar& left = a.items[i];
        const Scalar& right = b.spread(i, a.type);
        if (base != Base::real)
            left = integer_result(operation, left, right, base);
        else if (operation == "+")
            left = add(std::move(left), right);
        else if (operation == "-")
            left = subtract(std::move(left), right);
        else if (operation == "*")
            left = multiply(std::move(left), right);
        else if (operation == "%")
            fail("% takes only integers");
        else
            left = divide(std::move(left), right);
    }
    return a;
}

Value convert(Type type, Value value) {
    if (type.rows != value.type.rows || type.columns != value.type.columns ||
        type.lengths != value.type.lengths ||
        (type.base != Base::real && value.type.base == Base::real))
        fail("a value of {} components does not fit the variable's type", value.type.size());
    return cast(std::move(value), type.base);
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
        // Components that are left over are not converted.
        argument.items.resize(std::min(argument.items.size(), type.size() - result.items.size()));
        argument = cast(std::move(argument), type.base);
        std::ranges::move(argument.items, std::back_inserter(result.items));
    }
    // From one number GLSL would make a diagonal matrix.
    if (result.items.size() == 1 && type.columns == 1 && !type.is_array())
        result.items.resize(type.size(), Scalar(result.items.front()));
    if (std::ssize(result.items) < type.size())
        fail("a constructor needs {} components, but has {}", type.size(), result.items.size());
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
