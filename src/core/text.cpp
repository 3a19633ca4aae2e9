#include "core/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace upshade {

std::string single_line(std::string_view text) {
    using nlohmann::json;
    // The round trip replaces whatever is not UTF-8.
    auto line = json::parse(json(text).dump(-1, ' ', false, json::error_handler_t::replace))
                    .get<std::string>();
    std::ranges::replace_if(line, [](unsigned char c) { return c < 0x20 || c == 0x7F; }, ' ');
    // C1 controls drive terminals, and the other two end a line in WGSL and JavaScript.
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::string_view rest = std::string_view(line).substr(at);
        if (rest.starts_with('\xC2') && static_cast<unsigned char>(rest[1]) < 0xA0)
            line.replace(at, 2, 2, ' ');
        else if (rest.starts_with("\u2028") || rest.starts_with("\u2029"))
            line.replace(at, 3, 3, ' ');
    }
    return line;
}

std::string shortened(std::string_view text, std::size_t longest) {
    return single_line(text.substr(0, longest)) + (text.size() > longest ? "..." : "");
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 100;
    return "'" + shortened(text, longest) + "'";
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

std::size_t character_count(std::string_view utf8) {
    return std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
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
