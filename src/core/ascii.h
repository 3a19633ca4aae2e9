#pragma once

// Text handling that no locale changes.

#include <algorithm>
#include <string>
#include <string_view>

namespace upshade {

constexpr std::string_view white_space = " \t\r\n\v\f";

/// As editors on Windows put it before UTF-8.
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

inline bool is_word_character(char c) {
    return c == '_' || is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

inline std::string_view without_byte_order_mark(std::string_view text) {
    return text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

inline std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(white_space)));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

inline std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        if (c >= 'A' && c <= 'Z')
            c += 'a' - 'A';
    return lower;
}

} // namespace upshade
