#pragma once

#include "emit/dialect.h"

#include <fmt/format.h>

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace upshade {

/// The statements of a shader function. Every dialect gives expressions the same names, so only
/// statements are spelt by it.
class Code {
public:
    using Body = std::function<void()>;
    enum class Unroll { any, never, always };

    explicit Code(const Dialect& dialect) : dialect_(dialect) {}

    template <typename... Args>
    void line(fmt::format_string<Args...> format, Args&&... args) {
        add_line(fmt::format(format, std::forward<Args>(args)...));
    }

    /// A value that does not change.
    template <typename... Args>
    void let(std::string_view type, std::string_view name, fmt::format_string<Args...> value,
             Args&&... args) {
        statement("let", type, name, fmt::format(value, std::forward<Args>(args)...));
    }

    /// A variable, optionally with its first value.
    void var(std::string_view type, std::string_view name, std::string_view value = "") {
        statement(value.empty() ? "unset_var" : "var", type, name, value);
    }

    /// One line of the dialect, whose holes are numbered.
    template <typename... Args>
    std::string spelt(std::string_view section, const Args&... args) const {
        Holes holes;
        (holes.set(std::to_string(holes.texts.size()), args), ...);
        std::string text = dialect_.fill(section, holes);
        text.pop_back();
        return text;
    }
    template <typename... Args>
    void statement(std::string_view section, const Args&... args) {
        add_line(spelt(section, args...));
    }
    /// Notes that the statements call what this section of the dialect defines.
    void use(std::string_view section);

    /// A comment after a blank line.
    void heading(std::string_view text);
    void comment(std::string_view text);
    void barrier() { statement("barrier"); }
    void block(const Body& body);
    void when(std::string_view condition, const Body& body);
    /// Follows a `when`. Without a condition it ends the chain.
    void otherwise(std::string_view condition, const Body& body);
    /// A loop that is not unrolled.
    void repeat(std::string_view condition, const Body& body);
    /// Counts `name` from 0 to `count` - 1.
    void loop(std::string_view name, int count, Unroll unroll, const Body& body);

    const Dialect& dialect() const { return dialect_; }
    const std::string& text() const { return text_; }
    const std::vector<std::string>& used() const { return used_; }

private:
    void add_line(std::string_view text);
    void braces(std::string_view opening, const Body& body);

    const Dialect& dialect_;
    int depth_ = 1;
    std::string text_;
    std::vector<std::string> used_;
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
