#pragma once

// The command line as plain data, and the files that are written from it.

#include <string>
#include <vector>

namespace upshade::manual {

/// What a shell can offer for an operand, or for an option's value.
struct Completions {
    enum class Paths { none, folders, files };

    std::vector<std::string> words;
    Paths paths = Paths::none;
};

struct Option {
    /// With their dashes.
    std::vector<std::string> names;
    /// Such as "DIR". A flag has none.
    std::string value;
    std::string help;
    Completions completions;
};

struct Operand {
    /// Such as "[MODEL...]".
    std::string usage;
    std::string help;
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<Operand> operands;
    /// For any of the operands.
    Completions completions;
    std::vector<Option> options;
    std::vector<std::string> examples;
    std::vector<Command> commands;
};

std::string man_page(const Command& program);
std::string bash_completions(const Command& program);
std::string zsh_completions(const Command& program);
std::string fish_completions(const Command& program);

} // namespace upshade::manual
