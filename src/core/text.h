#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upshade {

/// Someone else's text as one line of valid UTF-8 without control characters.
std::string single_line(std::string_view text);

/// The same, cut off after `longest` bytes.
std::string shortened(std::string_view text, std::size_t longest);

/// Someone else's text, fit for a message: in quotes, on one line and not too long.
std::string quote(std::string_view text);

/// Someone else's text as a file name that every system accepts and that leaves no folder.
std::string file_name_from(std::string_view text);

std::size_t character_count(std::string_view utf8);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The whole text as a number, in any locale.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

} // namespace upshade
