#pragma once

#include "plan/options.h"

#include <fmt/format.h>

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace upshade {

/// The statements of a shader function. The templates make expressions read the same in GLSL and
/// WGSL, so this class holds the whole difference between the two.
class Code {
public:
    using Body = std::function<void()>;
    enum class Unroll { any, never, always };

    explicit Code(Target target) : glsl_(target == Target::mpv) {}

    template <typename... Args>
    void line(fmt::format_string<Args...> format, Args&&... args) {
        add_line(fmt::format(format, std::forward<Args>(args)...));
    }

    /// A value that does not change.
    template <typename... Args>
    void let(std::string_view type, std::string_view name, fmt::format_string<Args...> value,
             Args&&... args) {
        line("{} {} = {};", glsl_ ? type : "let", name,
             fmt::format(value, std::forward<Args>(args)...));
    }

    /// A variable, optionally with its first value.
    void var(std::string_view type, std::string_view name, std::string_view value = "");

    /// A comment after a blank line.
    void heading(std::string_view text);
    void comment(std::string_view text);
    void barrier();
    void block(const Body& body);
    void when(std::string_view condition, const Body& body);
    /// Counts `name` from 0 to `count` - 1.
    void loop(std::string_view name, int count, Unroll unroll, const Body& body);

    const std::string& text() const { return text_; }

private:
    void add_line(std::string_view text);
    void braces(std::string_view opening, const Body& body);

    bool glsl_;
    int depth_ = 1;
    std::string text_;
};

/// Someone else's text, made safe for a // comment or a directive's argument.
std::string comment_text(std::string_view text);

/// The shortest literal that gives back this float.
std::string literal(float value);

/// `type(values...)`. With `halves`, values are rounded here, because compilers truncate.
std::string vector_literal(std::string_view type, std::span<const float> values,
                           bool halves = false);

/// `expression + offset`, without a needless zero.
std::string plus(std::string_view expression, int offset);

/// Whole-number division of a name, for the small counts within a tile: it is exact while
/// dividend * divisor < 2^22 and the quotient is below 512.
std::string quotient(std::string_view dividend, int divisor);
std::string remainder(std::string_view dividend, int divisor);

} // namespace upshade
