#include "install/config_text.h"

#include "core/ascii.h"
#include "core/text.h"
#include "install/lines.h"

#include <fmt/format.h>

namespace upshade {
namespace {

std::string_view value_in(std::string_view text) {
    if (text.starts_with('"') || text.starts_with('\''))
        return split(text.substr(1), text[0]).front();
    if (const auto close = text.find('%', 1); text.starts_with('%') && close != text.npos)
        return text.substr(close + 1,
                           parse_number<std::size_t>(text.substr(1, close - 1)).value_or(0));
    return trimmed(split(text, '#').front());
}

std::optional<ConfigOption> option_in(std::string_view line) {
    line = trimmed(line);
    line.remove_prefix(line.starts_with("--") ? 2 : 0);
    const std::string_view name = line.substr(0, line.find_first_of("=# \t"));
    if (name.empty() || name.starts_with('['))
        return std::nullopt;
    const std::string_view rest = trimmed(line.substr(name.size()));
    return ConfigOption{
        {},
        std::string(name),
        std::string(rest.starts_with('=') ? value_in(trimmed(rest.substr(1))) : "")};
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
    if (!line.starts_with('[') || close == line.npos)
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
        if (line.empty() || line.starts_with('#'))
            continue;
        Binding& binding = bindings.emplace_back();
        binding.key = line.substr(0, line.find_first_of(" \t"));
        binding.commands.emplace_back();
        for (line = trimmed(line.substr(binding.key.size())); !line.empty() && line[0] != '#';
             line = trimmed(line))
            if (line.starts_with(';')) {
                binding.commands.emplace_back();
                line.remove_prefix(1);
            } else {
                binding.commands.back().push_back(take_word(line));
            }
    }
    return bindings;
}

} // namespace upshade
