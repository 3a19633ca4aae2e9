#pragma once

// Text handling that no locale changes.

#include <algorithm>
#include <string>
#include <string_view>

namespace upshade {

constexpr std::string_view white_space = " \t\r\n\v\f";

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
