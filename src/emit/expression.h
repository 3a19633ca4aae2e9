#pragma once

// Typed expressions, built with C++'s operators. A Dialect prints them.

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace upshade::emit {

struct Expr;

/// `real` is what a pass multiplies in: fp16 where the mode and the host have it, or else fp32.
enum class Scalar { none, boolean, signed_int, unsigned_int, single, half, real };

struct Type {
    /// Every dialect defines this name.
    std::string_view name;
    Scalar scalar = Scalar::none;
    /// Zero for a matrix.
    int size = 1;

    bool operator==(const Type&) const = default;

    /// Converts one value, repeats a scalar, or joins several values.
    template <typename... Parts>
    Expr operator()(const Parts&... parts) const;
    Expr of(std::vector<Expr> parts) const;
};

constexpr Type nothing{};
constexpr Type bool1{"bool", Scalar::boolean};
constexpr Type int1{"int", Scalar::signed_int};
constexpr Type int2{"ivec2", Scalar::signed_int, 2};
constexpr Type int4{"ivec4", Scalar::signed_int, 4};
constexpr Type uint1{"uint", Scalar::unsigned_int};
constexpr Type uint2{"uvec2", Scalar::unsigned_int, 2};
constexpr Type uint4{"uvec4", Scalar::unsigned_int, 4};
constexpr Type float1{"float", Scalar::single};
constexpr Type float2{"float2", Scalar::single, 2};
constexpr Type float3{"float3", Scalar::single, 3};
constexpr Type float4{"float4", Scalar::single, 4};
constexpr Type half1{"float16_t", Scalar::half};
constexpr Type real4{"real4", Scalar::real, 4};
constexpr Type real4x4{"real4x4", Scalar::real, 0};

struct Expr {
    enum class Kind {
        /// `text` is a name or a number.
        atom,
        /// `text` is an operator.
        prefix,
        infix,
        /// `text` is the lanes' letters.
        swizzle,
        index,
        /// `text` is a function or a type.
        call,
        /// `text` is a section of the dialect, with a numbered hole for each operand.
        spelt,
        select
    };

    Expr(int value);
    Expr(unsigned value);
    Expr(float value);
    Expr(bool) = delete;
    Expr(Kind its_kind, Type its_type, std::string its_text, std::vector<Expr> its_operands = {});

    Expr swizzle(std::string_view lanes) const;
    Expr x() const { return swizzle("x"); }
    Expr y() const { return swizzle("y"); }
    /// A lane of a vector, a column of a real4x4, or an element of anything else.
    Expr operator[](const Expr& position) const;

    Kind kind = Kind::atom;
    Type type;
    std::string text;
    std::vector<Expr> operands;
    /// The section of the dialect that defines `text`, if one has to.
    std::string_view section;
};

template <typename... Parts>
Expr Type::operator()(const Parts&... parts) const {
    return of({Expr(parts)...});
}

/// Something that is declared elsewhere.
Expr named(Type type, std::string name, std::string_view section = {});

struct Function {
    std::string_view name;
    /// With none, its result has the type of its first argument.
    const Type* result = nullptr;
    /// As in Expr.
    std::string_view section;

    template <typename... Arguments>
    Expr operator()(const Arguments&... arguments) const {
        return with({Expr(arguments)...});
    }
    Expr with(std::vector<Expr> arguments) const;
};

// Operands of different scalar types are a bug, since WGSL converts nothing by itself.
Expr operator-(const Expr& a);
Expr operator!(const Expr& a);
Expr operator~(const Expr& a);
Expr operator+(const Expr& a, const Expr& b);
Expr operator-(const Expr& a, const Expr& b);
Expr operator*(const Expr& a, const Expr& b);
Expr operator/(const Expr& a, const Expr& b);
Expr operator%(const Expr& a, const Expr& b);
Expr operator&(const Expr& a, const Expr& b);
Expr operator|(const Expr& a, const Expr& b);
Expr operator<<(const Expr& a, const Expr& b);
Expr operator>>(const Expr& a, const Expr& b);
Expr operator<(const Expr& a, const Expr& b);
Expr operator<=(const Expr& a, const Expr& b);
Expr operator>(const Expr& a, const Expr& b);
Expr operator>=(const Expr& a, const Expr& b);
Expr operator==(const Expr& a, const Expr& b);
Expr operator&&(const Expr& a, const Expr& b);
Expr operator||(const Expr& a, const Expr& b);
Expr select(const Expr& condition, const Expr& if_true, const Expr& if_false);

/// `a + offset`, without a needless zero.
Expr plus(const Expr& a, int offset);
/// Of one term or more.
Expr sum_of(std::span<const Expr> terms);
/// Whole-number division for the small counts within a tile: it is exact while
/// dividend * divisor < 2^22 and the quotient is below 512.
Expr quotient(const Expr& dividend, int divisor);
Expr remainder(const Expr& dividend, int divisor);

Expr boolean(bool value);
/// With `halves`, the values are rounded here, because compilers truncate.
Expr literal(Type type, std::span<const float> values, bool halves = false);
/// In hexadecimal.
Expr bits_literal(const std::array<std::uint32_t, 4>& words);

} // namespace upshade::emit
