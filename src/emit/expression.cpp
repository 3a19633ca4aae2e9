#include "emit/expression.h"

#include "core/half.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <stdexcept>

namespace upshade::emit {
namespace {

Type vector_type(Scalar scalar, int size) {
    for (const Type& type :
         {int1, int2, int4, uint1, uint2, uint4, float1, float2, float3, float4, half1, real4})
        if (type.scalar == scalar && type.size == size)
            return type;
    throw std::logic_error("no dialect has such a vector");
}

/// That of the vector, where a scalar or a matrix meets one.
Type common_type(const Expr& a, const Expr& b) {
    if (a.type.scalar != b.type.scalar ||
        (a.type.size > 1 && b.type.size > 1 && a.type.size != b.type.size))
        throw std::logic_error(fmt::format("{} meets {}", a.type.name, b.type.name));
    return b.type.size > a.type.size ? b.type : a.type;
}

Expr arithmetic(const Expr& a, const char* sign, const Expr& b) {
    return {Expr::Kind::infix, common_type(a, b), sign, {a, b}};
}

Expr comparison(const Expr& a, const char* sign, const Expr& b) {
    Expr result = arithmetic(a, sign, b);
    result.type = bool1;
    return result;
}

} // namespace

Expr::Expr(int value) : type(int1), text(std::to_string(value)) {}

Expr::Expr(unsigned value) : type(uint1), text(std::to_string(value) + 'u') {}

/// The shortest text that gives the value back.
Expr::Expr(float value) : type(float1), text(fmt::format("{}", value)) {
    if (text.find_first_of(".e") == text.npos)
        text += ".0";
}

Expr::Expr(Kind its_kind, Type its_type, std::string its_text, std::vector<Expr> its_operands)
    : kind(its_kind), type(its_type), text(std::move(its_text)), operands(std::move(its_operands)) {
}

Expr Expr::swizzle(std::string_view lanes) const {
    return {Expr::Kind::swizzle,
            vector_type(type.scalar, static_cast<int>(lanes.size())),
            std::string(lanes),
            {*this}};
}

Expr Expr::operator[](const Expr& position) const {
    return {Expr::Kind::index,
            vector_type(type.scalar, type == real4x4 ? 4 : 1),
            "",
            {*this, position}};
}

Expr Type::of(std::vector<Expr> parts) const {
    if (size > 1 && parts.size() == 1 && parts[0].type.size == 1)
        return {Expr::Kind::spelt, *this, "splat", {named(*this, std::string(name)), parts[0]}};
    return {Expr::Kind::call, *this, std::string(name), std::move(parts)};
}

Expr named(Type type, std::string name, std::string_view section) {
    Expr result(Expr::Kind::atom, type, std::move(name));
    result.section = section;
    return result;
}

Expr Function::with(std::vector<Expr> arguments) const {
    const Type type = result ? *result : arguments.at(0).type;
    Expr call(Expr::Kind::call, type, std::string(name), std::move(arguments));
    call.section = section;
    return call;
}

// clang-format off
Expr operator-(const Expr& a) { return {Expr::Kind::prefix, a.type, "-", {a}}; }
Expr operator!(const Expr& a) { return {Expr::Kind::prefix, bool1, "!", {a}}; }
Expr operator~(const Expr& a) { return {Expr::Kind::prefix, a.type, "~", {a}}; }
Expr operator+(const Expr& a, const Expr& b) { return arithmetic(a, "+", b); }
Expr operator-(const Expr& a, const Expr& b) { return arithmetic(a, "-", b); }
Expr operator*(const Expr& a, const Expr& b) { return arithmetic(a, "*", b); }
Expr operator/(const Expr& a, const Expr& b) { return arithmetic(a, "/", b); }
Expr operator%(const Expr& a, const Expr& b) { return arithmetic(a, "%", b); }
Expr operator&(const Expr& a, const Expr& b) { return arithmetic(a, "&", b); }
Expr operator|(const Expr& a, const Expr& b) { return arithmetic(a, "|", b); }
Expr operator<<(const Expr& a, const Expr& b) { return arithmetic(a, "<<", b); }
Expr operator>>(const Expr& a, const Expr& b) { return arithmetic(a, ">>", b); }
Expr operator<(const Expr& a, const Expr& b) { return comparison(a, "<", b); }
Expr operator<=(const Expr& a, const Expr& b) { return comparison(a, "<=", b); }
Expr operator>(const Expr& a, const Expr& b) { return comparison(a, ">", b); }
Expr operator>=(const Expr& a, const Expr& b) { return comparison(a, ">=", b); }
Expr operator==(const Expr& a, const Expr& b) { return comparison(a, "==", b); }
Expr operator&&(const Expr& a, const Expr& b) { return comparison(a, "&&", b); }
Expr operator||(const Expr& a, const Expr& b) { return comparison(a, "||", b); }
// clang-format on

Expr select(const Expr& condition, const Expr& if_true, const Expr& if_false) {
    return {Expr::Kind::select,
            common_type(if_true, if_false),
            "select",
            {condition, if_true, if_false}};
}

Expr plus(const Expr& a, int offset) {
    return offset == 0 ? a : offset < 0 ? a - -offset : a + offset;
}

Expr sum_of(std::span<const Expr> terms) {
    return std::accumulate(terms.begin() + 1, terms.end(), terms.front());
}

Expr quotient(const Expr& dividend, int divisor) {
    if (divisor == 1)
        return dividend;
    if (std::has_single_bit(static_cast<unsigned>(divisor)))
        return dividend >> std::countr_zero(static_cast<unsigned>(divisor));
    return Function{"quotient"}(dividend, divisor);
}

Expr remainder(const Expr& dividend, int divisor) {
    if (std::has_single_bit(static_cast<unsigned>(divisor)))
        return dividend & (divisor - 1);
    return Function{"remainder"}(dividend, divisor);
}

Expr boolean(bool value) {
    return named(bool1, value ? "true" : "false");
}

Expr literal(Type type, std::span<const float> values, bool halves) {
    // One atom, since a large shader has a million weights.
    std::string list;
    for (const float value : values)
        list += (list.empty() ? "" : ", ") + Expr(halves ? from_half(to_half(value)) : value).text;
    return type(named(type, list));
}

Expr bits_literal(const std::array<std::uint32_t, 4>& words) {
    std::vector<Expr> parts;
    parts.reserve(words.size());
    for (const std::uint32_t word : words)
        parts.push_back(named(uint1, fmt::format("{:#010x}u", word)));
    return uint4.of(parts);
}

} // namespace upshade::emit
