#include "read/published/notice.h"

#include "core/ascii.h"
#include "hook/blocks.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

namespace upshade::published {
namespace {

constexpr std::string_view see_the_notice = "see the notice";
constexpr std::string_view spdx = "SPDX-License-Identifier:";

using Phrases = std::initializer_list<std::string_view>;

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

/// The first word, and the capitalised ones that follow it within the clause.
std::string name_starting(std::string_view text) {
    std::vector<std::string_view> name;
    for (const std::string_view word : hook::words(text)) {
        if (!name.empty() && word != "and" && (word[0] < 'A' || word[0] > 'Z'))
            break;
        const bool ends_clause = word.size() > 2 && word.find_last_of(".,;") == word.size() - 1;
        name.push_back(word.substr(0, word.size() - (ends_clause ? 1 : 0)));
        if (ends_clause)
            break;
    }
    if (!name.empty() && name.back() == "and")
        name.pop_back();
    return fmt::format("{}", fmt::join(name, " "));
}

/// From "trained by NAME". The copyright lines of such a header are the code's.
std::string trainer_in(std::string_view line) {
    const std::string lower = lower_case(line);
    for (const std::string_view lead : {"trained by ", "weights by ", "model by "})
        if (const std::size_t at = lower.find(lead); at != std::string::npos)
            return name_starting(line.substr(at + lead.size()));
    return {};
}

/// Adds the licences that `prose` states, as SPDX names. It is in lower case and on one line.
void find_licences(std::string prose, std::set<std::string>& licences) {
    const auto says = [&](std::string_view phrase) { return prose.find(phrase) != prose.npos; };
    const auto account_for = [&](Phrases phrases) {
        for (const std::string_view phrase : phrases)
            for (auto at = prose.find(phrase); at != prose.npos; at = prose.find(phrase, at))
                prose.replace(at, phrase.size(), phrase.size(), ' ');
    };
    if (says("mit license") || licences.contains("MIT")) {
        licences.emplace("MIT");
        account_for({"licensed under the mit license", "mit license", "sublicense",
                     "permission is hereby granted", "permission notice", "without restriction"});
    }
    if (says("gnu lesser general public license") && says("version 3")) {
        licences.emplace(says("any later version") ? "LGPL-3.0-or-later" : "LGPL-3.0-only");
        account_for({"gnu lesser general public license", "of the license", "gnu.org/licenses",
                     "redistribute it", "under the terms of"});
    }
    // Terms that we cannot name may be the stricter ones.
    constexpr auto signs_of_terms = std::to_array<std::string_view>(
        {"licen",    "commercial",  "cc by",    "cc-by",    "by-nc",         "creative commons",
         "gpl",      "apache",      "bsd",      "mpl-",     "proprietary",   "permission",
         "terms",    "redistribut", "restrict", "prohibit", "forbid",        "may not",
         "must not", "do not",      "not for",  "use only", "purposes only", "personal use"});
    if (std::ranges::any_of(signs_of_terms, says))
        licences.emplace(see_the_notice);
}

} // namespace

Metadata metadata_of(std::string_view shader) {
    shader = without_byte_order_mark(shader);
    Metadata metadata;
    std::string prose;
    std::set<std::string> licences;
    std::vector<std::string_view> holders;
    while (!shader.empty()) {
        const std::size_t end = std::min(shader.find('\n'), shader.size() - 1) + 1;
        const std::string_view line = without_comment_marks(shader.substr(0, end));
        if (trimmed(shader.substr(0, end)).starts_with("//!"))
            break;
        shader.remove_prefix(end);
        (metadata.notice += line) += '\n';
        if (line.starts_with(spdx))
            licences.emplace(trimmed(line.substr(spdx.size())));
        else
            (prose += line) += ' ';
        if (line.starts_with("Copyright"))
            holders.push_back(holder_in(line));
        if (metadata.author.empty())
            metadata.author = trainer_in(line);
    }
    metadata.notice = std::string(trimmed(metadata.notice));
    find_licences(lower_case(prose), licences);
    const bool several = licences.size() > 1;
    if (!licences.empty())
        metadata.licence = several ? see_the_notice : *licences.begin();
    // Under several licences, a copyright line may speak for only one of them.
    if (metadata.author.empty())
        metadata.author = several ? see_the_notice : fmt::format("{}", fmt::join(holders, ", "));
    return metadata;
}

} // namespace upshade::published
