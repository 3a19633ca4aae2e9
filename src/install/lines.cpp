#include "install/lines.h"

#include "core/ascii.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

namespace upshade {

std::string_view mark_of(std::string_view text) {
    return text.starts_with(byte_order_mark) ? byte_order_mark : "";
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    for (text.remove_prefix(mark_of(text).size()); !text.empty();
         text.remove_prefix(lines.back().size()))
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size()) + 1));
    return lines;
}

std::string checksum(std::string_view text) {
    // FNV-1a. Its low bits are the well-mixed ones, so they come first.
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const unsigned char byte : text)
        if (byte != '\r')
            hash = (hash ^ byte) * 0x100000001B3;
    return fmt::format("{:016x}", std::rotr(hash, 24));
}

std::string diff_hunk(std::string_view before, std::string_view after) {
    constexpr std::size_t context = 3;
    const auto old_lines = lines_of(before);
    const auto new_lines = lines_of(after);
    const std::size_t head = std::ranges::mismatch(old_lines, new_lines).in1 - old_lines.begin();
    const std::size_t tail = std::mismatch(old_lines.rbegin(), old_lines.rend() - head,
                                           new_lines.rbegin(), new_lines.rend() - head)
                                 .first -
                             old_lines.rbegin();
    const std::size_t lead = std::min(head, context);
    const std::size_t trail = std::min(tail, context);

    const auto range = [&](std::size_t lines) {
        const std::size_t count = lead + (lines - head - tail) + trail;
        return fmt::format("{},{}", head - lead + (count > 0 ? 1 : 0), count);
    };
    std::string hunk =
        fmt::format("@@ -{} +{} @@\n", range(old_lines.size()), range(new_lines.size()));
    const auto add = [&](char sign, std::span<const std::string_view> lines, std::size_t first,
                         std::size_t count) {
        for (const std::string_view line : lines.subspan(first, count))
            hunk += fmt::format("{}{}{}", sign, line,
                                line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
    };
    add(' ', old_lines, head - lead, lead);
    add('-', old_lines, head, old_lines.size() - head - tail);
    add('+', new_lines, head, new_lines.size() - head - tail);
    add(' ', old_lines, old_lines.size() - tail, trail);
    return hunk;
}

} // namespace upshade
