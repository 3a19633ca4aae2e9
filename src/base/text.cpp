#include "base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace upshade {

std::string single_line(std::string_view text) {
    using nlohmann::json;
    // The round trip replaces whatever is not UTF-8.
    auto line = json::parse(json(text).dump(-1, ' ', false, json::error_handler_t::replace))
                    .get<std::string>();
    std::ranges::replace_if(line, [](unsigned char c) { return c < 0x20 || c == 0x7F; }, ' ');
    // These end a line in WGSL and JavaScript.
    for (const std::string_view line_break : {"\u0085", "\u2028", "\u2029"})
        for (auto at = line.find(line_break); at != line.npos; at = line.find(line_break, at))
            line.replace(at, line_break.size(), line_break.size(), ' ');
    return line;
}

std::string file_name_from(std::string_view text) {
    constexpr std::string_view forbidden = R"(/\:*?"<>|)";
    constexpr std::size_t longest = 160;
    std::string name = single_line(single_line(text).substr(0, longest));
    std::ranges::replace_if(name, [&](char c) { return forbidden.find(c) != forbidden.npos; }, '_');
    if (name.empty() || name.front() == '.')
        name.insert(0, "_");
    return name;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (auto at = text.find(separator); at != text.npos; at = text.find(separator)) {
        pieces.push_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    pieces.push_back(text);
    return pieces;
}

} // namespace upshade
