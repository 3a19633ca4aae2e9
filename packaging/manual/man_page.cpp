#include "core/version.h"
#include "manual.h"

#include <fmt/ranges.h>

namespace upshade::manual {
namespace {

constexpr std::string_view ending = R"(.SH EXIT STATUS
.TP
0
Done.
.TP
1
Bad input, or a failed check.
.TP
2
Bad usage.
.TP
3
Something needed is missing, such as a GPU or a validator.
.SH SEE ALSO
.BR mpv (1),
and the full manual in
.IR share/doc/upshade .
)";

/// Text that roff prints as it is.
std::string escaped(std::string_view text) {
    std::string result = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
    for (const char c : text)
        result += c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '`' ? "\\(ga" : std::string(1, c);
    return result;
}

std::string details_of(const Command& command) {
    std::string text;
    for (const Operand& operand : command.operands)
        text += fmt::format(".TP\n\\fI{}\\fR\n{}\n", escaped(operand.usage), escaped(operand.help));
    for (const Option& option : command.options)
        text += fmt::format(".TP\n\\fB{}\\fR{}\n{}\n",
                            escaped(fmt::format("{}", fmt::join(option.names, ", "))),
                            option.value.empty() ? "" : " \\fI" + escaped(option.value) + "\\fR",
                            escaped(option.help));
    text += ".PP\nExamples:\n.RS\n.nf\n";
    for (const std::string& example : command.examples)
        text += escaped(example) + '\n';
    return text + ".fi\n.RE\n";
}

} // namespace

std::string man_page(const Command& program) {
    std::string text = fmt::format(".TH UPSHADE 1 \"\" \"upshade {}\"\n.nh\n.ad l\n"
                                   ".SH NAME\nupshade \\- {}\n"
                                   ".SH SYNOPSIS\n.B upshade\n.I COMMAND\n[OPTION...]\n"
                                   ".SH OPTIONS\n{}.SH COMMANDS\n",
                                   version(), escaped(program.summary), details_of(program));
    for (const Command& command : program.commands) {
        text += ".SS upshade " + command.name;
        for (const Operand& operand : command.operands)
            text += ' ' + escaped(operand.usage);
        text += fmt::format("\n{}.\n{}", escaped(command.summary), details_of(command));
    }
    return text.append(ending);
}

} // namespace upshade::manual
