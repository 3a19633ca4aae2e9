#include "install/config_text.h"

#include "core/ascii.h"
#include "core/text.h"
#include "install/lines.h"

#include <fmt/ranges.h>

namespace upshade {
namespace {

bool is_blank_or_comment(std::string_view text) {
    return trimmed(text).empty() || trimmed(text).starts_with('#');
}

/// Nothing if mpv cannot parse it.
std::optional<std::string_view> value_in(std::string_view text) {
    const bool quoted = text.starts_with('"') || text.starts_with('\'');
    if (!quoted && !text.starts_with('%'))
        return trimmed(split(text, '#').front());
    const auto close = text.find(text.front(), 1);
    if (close == text.npos)
        return std::nullopt;
    const std::string_view inside = text.substr(1, close - 1);
    const std::string_view rest = text.substr(close + 1);
    const std::size_t length = quoted ? 0 : parse_number<std::size_t>(inside).value_or(text.npos);
    if (length > rest.size() || !is_blank_or_comment(rest.substr(length)))
        return std::nullopt;
    return quoted ? inside : rest.substr(0, length);
}

std::optional<ConfigOption> option_in(std::string_view line) {
    line = trimmed(line);
    line.remove_prefix(line.starts_with("--") ? 2 : 0);
    const std::string name(line.begin(), std::ranges::find_if_not(line, [](char c) {
                               return is_word_character(c) || c == '-';
                           }));
    const std::string_view rest = trimmed(line.substr(name.size()));
    const auto value = is_blank_or_comment(rest) ? ""
                       : rest.starts_with('=')   ? value_in(trimmed(rest.substr(1)))
                                                 : std::nullopt;
    if (name.empty() || !value)
        return std::nullopt;
    if (name.starts_with("no-") && value->empty())
        return ConfigOption{{}, name.substr(3), "no"};
    return ConfigOption{{}, name, std::string(*value)};
}

/// The title that the comment after a binding gives it.
std::string menu_title_in(std::string_view comment) {
    for (const std::string_view mark : {"#!", "#menu:"})
        if (const auto at = comment.find(mark); at != comment.npos)
            return single_line(trimmed(split(comment.substr(at + mark.size()), '#').front()));
    return "";
}

/// Takes a command's next word off the text. Only double quotes know escapes.
std::string take_word(std::string_view& text) {
    const char quote = text.front();
    if (quote != '"' && quote != '\'') {
        const std::string_view word = text.substr(0, text.find_first_of(" \t#;"));
        text.remove_prefix(word.size());
        return std::string(word);
    }
    std::string word;
    for (text.remove_prefix(1); !text.empty() && text.front() != quote; text.remove_prefix(1)) {
        if (quote == '"' && text.front() == '\\' && text.size() > 1)
            text.remove_prefix(1);
        word += text.front();
    }
    text.remove_prefix(text.empty() ? 0 : 1);
    return word;
}

/// Leaves the comment that follows them.
std::vector<std::vector<std::string>> take_commands(std::string_view& text) {
    std::vector<std::vector<std::string>> commands(1);
    for (text = trimmed(text); !text.empty() && text[0] != '#'; text = trimmed(text))
        if (text.starts_with(';')) {
            commands.emplace_back();
            text.remove_prefix(1);
        } else {
            commands.back().push_back(take_word(text));
        }
    return commands;
}

} // namespace

std::vector<ConfigOption> read_options(std::string_view text) {
    std::vector<ConfigOption> options;
    std::string_view profile;
    for (const std::string_view line : lines_of(text)) {
        profile = profile_in(line).value_or(profile);
        if (auto option = option_in(line)) {
            option->profile = profile;
            options.push_back(std::move(*option));
        }
    }
    return options;
}

std::optional<std::string_view> profile_in(std::string_view line) {
    line = trimmed(line);
    const auto close = line.find(']');
    if (!line.starts_with('[') || close == line.npos ||
        !is_blank_or_comment(line.substr(close + 1)))
        return std::nullopt;
    const std::string_view name = line.substr(1, close - 1);
    return name == "default" ? "" : name;
}

std::string option_line(std::string_view name, std::string_view value) {
    return value.find('"') == value.npos ? fmt::format("{}=\"{}\"", name, value)
                                         : fmt::format("{}=%{}%{}", name, value.size(), value);
}

std::vector<Binding> read_bindings(std::string_view text) {
    std::vector<Binding> bindings;
    for (std::string_view line : lines_of(text)) {
        line = trimmed(line);
        Binding binding{std::string(line.substr(0, line.find_first_of(" \t")))};
        line.remove_prefix(binding.key.size());
        binding.commands = take_commands(line);
        binding.menu = menu_title_in(line);
        // To mpv this is a comment, and to a menu an entry without a key.
        if (binding.key == "#" && !binding.menu.empty())
            binding.key.clear();
        else if (is_blank_or_comment(binding.key))
            continue;
        bindings.push_back(std::move(binding));
    }
    return bindings;
}

std::vector<std::vector<std::string>> read_commands(std::string_view text) {
    return take_commands(text);
}

std::string binding_line(const Binding& binding) {
    std::vector<std::string> commands;
    for (std::vector<std::string> words : binding.commands) {
        for (std::string& word : words)
            if (word.starts_with("~~/") || word.find(' ') != word.npos)
                word = fmt::format("\"{}\"", word);
        commands.push_back(fmt::format("{}", fmt::join(words, " ")));
    }
    return fmt::format("{} {}", binding.key, fmt::join(commands, "; "));
}

} // namespace upshade
