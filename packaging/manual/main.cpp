// usage: write_manual MAN BASH ZSH FISH

#include "check/hosts.h"
#include "cli/command_line.h"
#include "cli/option_values.h"
#include "core/ascii.h"
#include "core/text.h"
#include "manual.h"
#include "read/model.h"
#include "system/files.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace upshade::manual {
namespace {

/// `value` is what --help shows: a name in capitals, or choices such as "edge|zero".
Completions completions_for(std::string_view value) {
    Completions completions;
    if (value == "DIR") {
        completions.paths = Completions::Paths::folders;
    } else if (value == "PATH" || value == "IN" || value.starts_with("OUT")) {
        completions.paths = Completions::Paths::files;
    } else if (value.starts_with("MODEL")) {
        completions = {built_in_models(), Completions::Paths::files};
    } else if (value.starts_with("MODE")) {
        for (const Math math : all_math)
            completions.words.emplace_back(to_string(math));
    } else if (value.starts_with("HOST")) {
        for (const std::string_view name : host_names(hosts::all))
            completions.words.emplace_back(name);
    } else if (value.find('|') != value.npos) {
        for (const std::string_view choice : split(value, '|'))
            if (const auto word = choice.substr(0, choice.find('[')); word == lower_case(word))
                completions.words.emplace_back(word);
    }
    return completions;
}

Option option_from(const CLI::Option& source) {
    Option option{.help = source.get_description()};
    for (const std::string& name : source.get_snames())
        option.names.push_back("-" + name);
    for (const std::string& name : source.get_lnames())
        option.names.push_back("--" + name);
    if (source.get_items_expected_max() > 0)
        option.value = source.get_type_name();
    option.completions = completions_for(option.value);
    return option;
}

void add_operand(Command& command, const CLI::Option& source) {
    const std::string name = source.get_name(/*positional=*/true);
    const std::string usage = name + (source.get_items_expected_max() > 1 ? "..." : "");
    command.operands.push_back(
        {source.get_required() ? usage : "[" + usage + "]", source.get_description()});
    const Completions completions = completions_for(name);
    command.completions.words.insert(command.completions.words.end(), completions.words.begin(),
                                     completions.words.end());
    command.completions.paths = std::max(command.completions.paths, completions.paths);
}

Command command_from(const CLI::App& app) {
    Command command{.name = app.get_name(), .summary = app.get_description()};
    for (const CLI::Option* option : app.get_options())
        if (option->get_positional())
            add_operand(command, *option);
        else if (!option->get_group().empty()) // The others are hidden.
            command.options.push_back(option_from(*option));
    const std::string footer = app.get_footer();
    for (const std::string_view line : split(footer, '\n'))
        if (line.starts_with("  "))
            command.examples.emplace_back(trimmed(line));
    for (const CLI::App* inner : app.get_subcommands({}))
        if (!inner->get_group().empty())
            command.commands.push_back(command_from(*inner));
    return command;
}

} // namespace
} // namespace upshade::manual

int main(int count, char** values) try {
    using namespace upshade::manual;
    const std::vector<std::string> paths(values + 1, values + count);
    upshade::inspect_command_line([&](const CLI::App& app) {
        const Command program = command_from(app);
        upshade::write_files({{paths.at(0), man_page(program)},
                              {paths.at(1), bash_completions(program)},
                              {paths.at(2), zsh_completions(program)},
                              {paths.at(3), fish_completions(program)}});
    });
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
