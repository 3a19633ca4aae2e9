#include "read/published/notice.h"

#include "base/ascii.h"
#include "hook/blocks.h"

#include <algorithm>

namespace upshade::published {
namespace {

std::string_view without_comment_marks(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t/*"), line.size()));
    line = trimmed(line);
    if (line.ends_with("*/"))
        line = trimmed(line.substr(0, line.size() - 2));
    const bool is_rule = line.find_first_not_of("-=") == std::string_view::npos;
    return is_rule ? "" : line;
}

/// From "Copyright (c) 2024-2025 NAME".
std::string_view holder_in(std::string_view line) {
    for (const std::string_view mark : {"Copyright", "(c)", "(C)", "©"})
        if (line.starts_with(mark))
            line = trimmed(line.substr(mark.size()));
    for (const std::string_view word : hook::words(line))
        if (word.find_first_not_of("0123456789-,") != std::string_view::npos)
            return line.substr(word.data() - line.data());
    return {};
}

/// As an SPDX name. `prose` is the notice on one line.
std::string licence_in(std::string_view prose) {
    const auto says = [&](std::string_view phrase) { return prose.find(phrase) != prose.npos; };
    const bool mit = says("MIT License");
    const bool lgpl = says("GNU Lesser General Public License") && says("version 3");
    if (mit == lgpl)
        return {};
    return mit ? "MIT" : says("any later version") ? "LGPL-3.0-or-later" : "LGPL-3.0-only";
}

} // namespace

Metadata metadata_of(std::string_view shader) {
    shader = without_byte_order_mark(shader);
    constexpr std::string_view spdx = "SPDX-License-Identifier:";
    Metadata metadata;
    std::string prose;
    while (!shader.empty()) {
        const std::size_t end = std::min(shader.find('\n'), shader.size() - 1) + 1;
        const std::string_view line = without_comment_marks(shader.substr(0, end));
        if (trimmed(shader.substr(0, end)).starts_with("//!"))
            break;
        shader.remove_prefix(end);
        (metadata.notice += line) += '\n';
        (prose += line) += ' ';
        if (line.starts_with("Copyright"))
            metadata.author.append(metadata.author.empty() ? "" : ", ").append(holder_in(line));
        else if (line.starts_with(spdx))
            metadata.licence = trimmed(line.substr(spdx.size()));
    }
    metadata.notice = std::string(trimmed(metadata.notice));
    if (metadata.licence.empty())
        metadata.licence = licence_in(prose);
    return metadata;
}

} // namespace upshade::published
