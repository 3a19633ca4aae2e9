#pragma once

// GLSL's values and arithmetic, over numbers and over symbols for what textures hold.

#include "network/operations.h"

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace upshade::published {

/// A pixel of the input picture, or a texel, a workgroup or a thread.
struct Point {
    int x = 0;
    int y = 0;

    auto operator<=>(const Point&) const = default;
};

struct Activated;

/// A weight times a texture's channel at a pixel, or times an activation. With neither, it stands
/// for what was never assigned.
struct Term {
    double weight = 1;
    std::optional<int> texture;
    int channel = 0;
    Point pixel;
    std::shared_ptr<const Activated> activated;
};

/// A constant plus a sum of terms.
struct Scalar {
    double constant = 0;
    std::vector<Term> terms;
    /// It comes from the position or the picture's size, so it may be a coordinate but no weight.
    bool varies = false;

    static Scalar undefined() { return {0, {Term{}}}; }
    /// These throw an Error if it has terms.
    double number() const;
    int whole() const;
};

struct Activated {
    /// Tanh if there is none.
    std::optional<Clip> clip;
    Scalar argument;
    int depth = 1;
};

struct Type {
    bool integral = false;
    int rows = 1;
    int columns = 1;

    int size() const { return rows * columns; }
};

/// Nothing if the word names no type.
std::optional<Type> type_named(std::string_view name);

struct Value {
    Type type;
    /// Column by column.
    std::vector<Scalar> items;

    static Value undefined(Type type) {
        return {type, {std::size_t(type.size()), Scalar::undefined()}};
    }
    static Value numbers(bool integral, bool varies, std::initializer_list<double> numbers);
    /// The only item.
    const Scalar& scalar() const;
    std::size_t term_count() const;
};

Scalar add(Scalar a, const Scalar& b);
Scalar multiply(Scalar a, Scalar b);

/// `operation` is +, -, * or /.
Value combine(char operation, Value a, const Value& b);
/// What an assignment to a variable of the type stores.
Value convert(Type type, Value value);
Value construct(Type type, std::vector<Value> arguments);
/// One of GLSL's built-in functions.
Value call(std::string_view function, std::vector<Value> arguments);
/// The indices that a swizzle such as "xy" picks.
std::vector<int> components(std::string_view swizzle, Type type);

} // namespace upshade::published
