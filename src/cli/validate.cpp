#include "base/error.h"
#include "base/text.h"
#include "check/files.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace upshade {
namespace {

std::string_view to_string(Severity severity) {
    return severity == Severity::error ? "error" : "warning";
}

int count(const std::vector<FileReport>& reports, Severity severity) {
    int total = 0;
    for (const FileReport& report : reports)
        total += std::ranges::count(report.diagnostics, severity, &Diagnostic::severity);
    return total;
}

Json to_json(const std::vector<FileReport>& reports) {
    Json files = Json::array();
    for (const FileReport& report : reports) {
        Json diagnostics = Json::array();
        for (const Diagnostic& found : report.diagnostics)
            diagnostics.push_back({{"line", found.line},
                                   {"severity", to_string(found.severity)},
                                   {"message", found.message},
                                   {"hosts", host_names(found.hosts)}});
        files.push_back({{"path", report.path.string()},
                         {"checked", report.checked},
                         {"diagnostics", diagnostics}});
    }
    return {{"files", files},
            {"errors", count(reports, Severity::error)},
            {"warnings", count(reports, Severity::warning)}};
}

std::string to_text(const std::vector<FileReport>& reports) {
    std::string text;
    for (const FileReport& report : reports) {
        for (const Diagnostic& found : report.diagnostics) {
            const bool some_hosts = found.hosts.any() && !found.hosts.all();
            text += fmt::format(
                "{}{}: {}: {}{}\n", single_line(report.path.string()),
                found.line > 0 ? fmt::format(":{}", found.line) : "", to_string(found.severity),
                found.message,
                some_hosts ? fmt::format(" [{}]", fmt::join(host_names(found.hosts), ", ")) : "");
        }
    }
    const auto counted = [](auto number, std::string_view noun) {
        return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
    };
    return text + fmt::format("{}: {}, {}\n", counted(reports.size(), "file"),
                              counted(count(reports, Severity::error), "error"),
                              counted(count(reports, Severity::warning), "warning"));
}

/// A fault that was found counts for more than a validator that was not.
int exit_status(const std::vector<FileReport>& reports) {
    const auto unchecked = std::ranges::count(reports, false, &FileReport::checked);
    if (count(reports, Severity::error) > unchecked)
        return static_cast<int>(Failure::bad_input);
    return unchecked > 0 ? static_cast<int>(Failure::missing) : 0;
}

} // namespace

int run_validate(const Arguments& arguments) {
    CheckOptions options;
    if (!arguments.host.empty())
        options.hosts = in_context("--host", [&] { return parse_hosts(arguments.host); });
    const auto reports =
        check_files({arguments.operands.begin(), arguments.operands.end()}, options, show_progress);
    if (arguments.json)
        print_json(to_json(reports));
    else
        print(to_text(reports));
    return exit_status(reports);
}

} // namespace upshade
