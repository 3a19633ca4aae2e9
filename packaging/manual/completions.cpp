#include "manual.h"

#include <fmt/ranges.h>

#include <map>

namespace upshade::manual {
namespace {

using Paths = Completions::Paths;

std::string replaced(std::string_view text, const std::map<char, std::string_view>& replacements) {
    std::string result;
    for (const char& c : text)
        result += replacements.contains(c) ? replacements.at(c) : std::string_view(&c, 1);
    return result;
}

std::vector<std::string> option_names(const Command& command) {
    std::vector<std::string> names;
    for (const Option& option : command.options)
        names.insert(names.end(), option.names.begin(), option.names.end());
    return names;
}

std::string bash_completions(const Completions& completions) {
    return fmt::format("words='{}'{}", fmt::join(completions.words, " "),
                       completions.paths == Paths::files     ? " paths=-f"
                       : completions.paths == Paths::folders ? " paths=-d"
                                                             : "");
}

/// Arms of a `case` on "COMMAND PREVIOUS CURRENT".
std::string bash_arms(const Command& command) {
    std::string text;
    for (const Option& option : command.options)
        for (const std::string& name : option.names)
            if (!option.value.empty())
                text += fmt::format("    '{} {} '*) {} ;;\n", command.name, name,
                                    bash_completions(option.completions));
    return text + fmt::format("    '{0} '*' -'*) words='{1}' ;;\n    '{0} '*) {2} ;;\n",
                              command.name, fmt::join(option_names(command), " "),
                              bash_completions(command.completions));
}

/// Inside single quotes, and inside the brackets or before the colon of a specification.
std::string zsh_text(std::string_view text) {
    return replaced(text, {{'\'', R"('\'')"}, {'[', "\\["}, {']', "\\]"}, {':', "\\:"}});
}

std::string zsh_action(const Completions& completions) {
    const std::string words = fmt::format("({})", fmt::join(completions.words, " "));
    if (completions.paths == Paths::none)
        return completions.words.empty() ? " " : words;
    const std::string files = completions.paths == Paths::files ? "_files" : "_files -/";
    return completions.words.empty()
               ? files
               : fmt::format(R"({{_alternative "models:model:{}" "files:file:{}"}})", words, files);
}

std::string zsh_options(const Command& command) {
    std::string text;
    for (const Option& option : command.options)
        for (const std::string& name : option.names)
            text += option.value.empty()
                        ? fmt::format(" \\\n        '{}[{}]'", name, zsh_text(option.help))
                        : fmt::format(" \\\n        '*{}{}[{}]:{}:{}'", name,
                                      name.starts_with("--") ? "=" : "+", zsh_text(option.help),
                                      zsh_text(option.value), zsh_action(option.completions));
    return text;
}

std::string fish_text(std::string_view text) {
    return "'" + replaced(text, {{'\'', "\\'"}, {'\\', "\\\\"}}) + "'";
}

std::string fish_completions(const Completions& completions) {
    if (completions.paths == Paths::folders)
        return "-f -a '(__fish_complete_directories)'";
    return fmt::format("{} -a '{}'", completions.paths == Paths::files ? "-F" : "-f",
                       fmt::join(completions.words, " "));
}

std::string fish_options(const Command& command, std::string_view start) {
    std::string text;
    for (const Option& option : command.options) {
        text += start;
        for (const std::string& name : option.names)
            text += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
        if (!option.value.empty())
            text += " -r " + fish_completions(option.completions);
        text += " -d " + fish_text(option.help) + '\n';
    }
    return text;
}

} // namespace

std::string bash_completions(const Command& program) {
    std::vector<std::string> first_words = option_names(program);
    std::string arms;
    for (const Command& command : program.commands) {
        first_words.push_back(command.name);
        arms += bash_arms(command);
    }
    return fmt::format(R"sh(_upshade() {{
    local current=$2 previous=$3 command= words= paths=
    ((COMP_CWORD == 1)) || command=${{COMP_WORDS[1]}}
    # Bash splits --math=fp16 into three words.
    [[ $previous != = ]] || previous=${{COMP_WORDS[COMP_CWORD - 2]}}
    case "$command $previous $current" in
    ' '*) words='{}' ;;
{}    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" $paths -- "$current")
}}
complete -o filenames -F _upshade upshade
)sh",
                       fmt::join(first_words, " "), arms);
}

std::string zsh_completions(const Command& program) {
    std::string summaries;
    std::string arms;
    for (const Command& command : program.commands) {
        summaries += fmt::format("\n    '{}:{}'", command.name, zsh_text(command.summary));
        arms += fmt::format("{})\n    _arguments -S{}", command.name, zsh_options(command));
        if (!command.operands.empty())
            arms += fmt::format(" \\\n        '*:operand:{}'", zsh_action(command.completions));
        arms += " ;;\n";
    }
    return fmt::format(R"sh(#compdef upshade
local -a subcommands=({})
if ((CURRENT == 2)); then
    _arguments{} \
        ':command:{{_describe command subcommands}}'
    return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)sh",
                       summaries, zsh_options(program), arms);
}

std::string fish_completions(const Command& program) {
    constexpr std::string_view first = "complete -c upshade -n __fish_use_subcommand";
    std::string text = "complete -c upshade -f\n" + fish_options(program, first);
    for (const Command& command : program.commands) {
        const std::string start =
            fmt::format("complete -c upshade -n '__fish_seen_subcommand_from {}'", command.name);
        text += fmt::format("{} -a {} -d {}\n", first, command.name, fish_text(command.summary));
        text += fmt::format("{} {}\n", start, fish_completions(command.completions));
        text += fish_options(command, start);
    }
    return text;
}

} // namespace upshade::manual
