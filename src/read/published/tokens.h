#pragma once

#include <string_view>
#include <vector>

namespace upshade::published {

struct Token {
    enum class Kind { word, integer, real, symbol, end };

    Kind kind = Kind::end;
    int line = 0;
    std::string_view text;
    double number = 0;
};

/// A pass's GLSL with its macros expanded and its half-precision types named as their 32-bit twins.
/// The last token is the end. They point into `body`.
std::vector<Token> tokens_of(std::string_view body, int first_line);

} // namespace upshade::published
