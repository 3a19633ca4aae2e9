#pragma once

// Cuts a MagpieFX file into blocks, each with its directives and then its code.

#include "check/diagnostic.h"
#include "core/text.h"

#include <fmt/format.h>

#include <string>
#include <vector>

namespace upshade::magpie {

/// Some text, and the line of the file on which it starts.
struct Line {
    int number = 0;
    std::string text;
};

struct Directive {
    int line = 0;
    /// As it is written, since case counts in some.
    std::string name;
    std::string value;
};

struct Block {
    Directive opening;
    std::vector<Directive> directives;
    std::vector<Line> code;
};

/// What ends the reading of a block, or of the file.
struct Fault : std::exception {
    explicit Fault(Diagnostic what_is_wrong) : diagnostic(std::move(what_is_wrong)) {}
    Diagnostic diagnostic;
};

template <typename... Args>
[[noreturn]] void refuse(Rule rule, int line, fmt::format_string<Args...> format, Args&&... args) {
    throw Fault({rule, line, Severity::error, fmt::format(format, std::forward<Args>(args)...)});
}

/// Runs `work`, and says whether it got through without a Fault, which goes to `found`.
template <typename Work>
bool attempt(std::vector<Diagnostic>& found, const Work& work) {
    try {
        work();
        return true;
    } catch (const Fault& fault) {
        found.push_back(fault.diagnostic);
        return false;
    }
}

/// The lines that are not blank once the comments are gone. Magpie looks for comments in
/// directives too.
std::vector<Line> lines_of(std::string_view text);

/// The first is the header.
std::vector<Block> blocks_of(std::string_view text);

} // namespace upshade::magpie
