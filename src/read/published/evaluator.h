#pragma once

#include "core/limits.h"
#include "read/published/cursor.h"
#include "read/published/values.h"

#include <span>

namespace upshade::published {

/// A variable, or the part of one that subscripts and swizzles pick.
struct Reference {
    explicit Reference(Value& whole) : type(whole.type), items(whole.items) {}

    Scalar& operator[](int index) const { return items[swizzle.empty() ? index : swizzle[index]]; }

    Type type;
    std::span<Scalar> items;
    std::vector<int> swizzle;
};

/// Evaluates GLSL's expressions while it parses them. By itself it knows no names but GLSL's.
class Evaluator : public Cursor {
public:
    using Cursor::Cursor;
    virtual ~Evaluator() = default;

    Value expression();

protected:
    /// Null if there is none.
    virtual Value* variable(std::string_view name);
    /// The value of a name that is no variable's.
    virtual Value named(std::string_view name);
    /// After the bracket that opens its arguments.
    virtual Value called(std::string_view name);

    /// Expressions up to and with `closing`.
    std::vector<Value> list(std::string_view closing = ")");
    /// Reads the subscripts and swizzles that follow.
    Reference narrowed(Reference place);
    /// Reads the lengths that follow. An array without one gets `open_length`.
    Type with_lengths(Type type);
    /// As construct, for any such type.
    Value constructed(Type type, std::vector<Value> arguments);
    /// After the opening bracket.
    Scalar subscript();
    static int checked(int index, int count);
    /// Of a condition that is the same for all pixels.
    static bool is_true(const Value& condition);

    Value charged(Value value) {
        spend(value.copy_cost());
        return value;
    }

    /// Bounds the recursion of `work`.
    template <typename Work>
    auto nested(Work work) {
        if (++depth_ > limits::nesting)
            fail("brackets and calls nest more than {} deep", limits::nesting);
        auto result = work();
        --depth_;
        return result;
    }

    static constexpr int open_length = -1;

private:
    Value binary(int lowest);
    Value unary();
    Value primary();
    Value copy_of(const Reference& place);

    int depth_ = 0;
};

} // namespace upshade::published
