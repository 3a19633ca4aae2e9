#pragma once

// GLSL's values and arithmetic, over numbers and over symbols for what textures hold.

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace upshade::published {

/// A pixel of the input picture, or a texel, a workgroup or a thread.
struct Point {
    int x = 0;
    int y = 0;

    auto operator<=>(const Point&) const = default;
};

/// One value for each pixel of the input picture; see channels.h.
using ChannelId = int;
/// What was never assigned, or a component that a texture lacks.
constexpr ChannelId no_channel = -1;
/// The picture's alpha, which is no input of a network.
constexpr ChannelId alpha_channel = -2;

struct Activated;

/// A weight times a channel at a pixel, or times an activation.
struct Term {
    double weight = 1;
    ChannelId channel = no_channel;
    Point pixel;
    std::shared_ptr<const Activated> activated;
};

/// How much a number grows with the pixel's x and y, and with the picture's width and height.
/// NaN if it grows unevenly.
struct Gradient {
    std::array<double, 4> slopes{};

    static Gradient uneven();
    bool is_uneven() const;
    bool along_position() const { return slopes[0] != 0 || slopes[1] != 0; }
    bool along_size() const;
    /// Whether rounding the number takes the same off for every pixel and size.
    bool is_whole() const;
    /// This plus `factor` times the other.
    Gradient plus(const std::optional<Gradient>& other, double factor = 1) const;
};

/// A constant plus a sum of terms.
struct Scalar {
    double constant = 0;
    std::vector<Term> terms;
    /// It comes from the position or the picture's size, so it may be a coordinate but no weight.
    std::optional<Gradient> gradient;

    static Scalar undefined() { return {0, {Term{}}}; }
    /// Whether it differs from pixel to pixel.
    bool moves() const { return gradient && gradient->along_position(); }
    /// These throw an Error if it has terms.
    double number() const;
    int whole() const;
    /// Its value, if that is the same for all pixels and sizes. Otherwise an Error.
    double fixed() const;
};

struct Function {
    /// A rectifier is max(x, 0). Every other function that bends only at 0 is written with it.
    enum class Kind { rectifier, clip, tanh };

    Kind kind = Kind::rectifier;
    float low = 0;
    float high = 0;

    auto operator<=>(const Function&) const = default;
};

struct Activated {
    Function function;
    Scalar argument;
    int depth = 1;
};

/// In the order in which GLSL converts one operand to the other's.
enum class Base { boolean, integer, unsigned_integer, real };

struct Type {
    Base base = Base::real;
    int rows = 1;
    int columns = 1;
    /// Of an array and of the arrays in it; 0 for none.
    std::array<int, 2> lengths{};

    bool is_array() const { return lengths[0] > 0; }
    /// How many a subscript chooses among, and what it gives.
    int count() const { return is_array() ? lengths[0] : columns > 1 ? columns : rows; }
    Type element() const;
    int size() const { return rows * columns * std::max(lengths[0], 1) * std::max(lengths[1], 1); }
};

constexpr Type vec4{.rows = 4};

/// Nothing if the word names no type.
std::optional<Type> type_named(std::string_view name);

struct Value {
    Type type;
    /// Column by column.
    std::vector<Scalar> items;

    static Value undefined(Type type) {
        return {type, {std::size_t(type.size()), Scalar::undefined()}};
    }
    static Value of(Scalar scalar, Base base = Base::real);
    /// The only item.
    const Scalar& scalar() const;
    /// Item `index` of an operand, which may be a single one that applies to all of `result`.
    const Scalar& spread(std::size_t index, Type result) const;
    /// What a copy costs.
    std::size_t copy_cost() const;
};

Scalar add(Scalar a, const Scalar& b);
Scalar subtract(Scalar a, Scalar b);
Scalar multiply(Scalar a, Scalar b);
Scalar divide(Scalar a, const Scalar& b);
Scalar floor_of(const Scalar& x);
/// x - period * floor(x / period). It is the same for all pixels if they lie whole periods apart.
Scalar wrapped(const Scalar& x, const Scalar& period);

/// The same components as another base type. Integers wrap around, as on a GPU.
Value cast(Value value, Base base);
/// `operation` is a binary operator.
Value combine(std::string_view operation, Value a, Value b);
/// What an assignment to a variable of the type stores.
Value convert(Type type, Value value);
Value construct(Type type, std::vector<Value> arguments);
/// The indices that a swizzle such as "xy" picks.
std::vector<int> components(std::string_view swizzle, Type type);

} // namespace upshade::published
