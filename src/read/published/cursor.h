#pragma once

#include "read/published/tokens.h"

#include <cstdint>
#include <span>

namespace upshade::published {

/// Reads a pass's tokens, and counts the steps spent on them. A step is a token read or a term
/// copied, so their limit bounds memory as well as time.
class Cursor {
public:
    /// `budget` counts down the steps that the whole shader may still take.
    Cursor(std::span<const Token> tokens, std::int64_t& budget)
        : tokens_(tokens), budget_(budget) {}

    /// That of the last token taken.
    int line() const { return tokens_[next_ > 0 ? next_ - 1 : 0].line; }
    std::size_t position() const { return next_; }
    void go_to(std::size_t place) { next_ = place; }

    const Token& peek() const { return tokens_[next_]; }
    const Token& take();
    /// Takes the next token if it is this one.
    bool accept(std::string_view text);
    void expect(std::string_view text);
    std::string_view word();
    [[noreturn]] void unexpected(std::string_view expected);
    /// Moves past the bracket that closes the innermost open one.
    void skip_to_closing(std::string_view opening, std::string_view closing);

    void spend(std::size_t steps);

private:
    std::span<const Token> tokens_;
    std::int64_t& budget_;
    std::int64_t steps_ = 0;
    std::size_t next_ = 0;
};

} // namespace upshade::published
