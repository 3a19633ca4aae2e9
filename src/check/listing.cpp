#include "check/listing.h"

#include "core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <span>

namespace upshade {
namespace {

/// An error has to be fixed wherever it stands, so this many alike still get a line each.
constexpr std::size_t most_errors_alike = 4;
constexpr std::size_t most_lines_named = 3;

std::string counted(std::size_t number, std::string_view noun) {
    return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

std::string also_on(std::span<const int> lines) {
    const auto named = lines.first(std::min(lines.size(), most_lines_named));
    const std::size_t others = lines.size() - named.size();
    return fmt::format("; also on line{} {}{}", lines.size() == 1 ? "" : "s",
                       fmt::join(named, ", "),
                       others == 0 ? "" : fmt::format(" and {} more", others));
}

/// The first of those that are alike stands for the others.
std::vector<Diagnostic> without_repeats(const std::vector<Diagnostic>& diagnostics) {
    const auto key = [](const Diagnostic& found) {
        return std::tuple(found.severity, found.hosts.to_ulong(), std::string_view(found.message));
    };
    std::map<decltype(key({})), std::vector<int>> lines_of;
    for (const Diagnostic& found : diagnostics)
        lines_of[key(found)].push_back(found.line);

    std::vector<Diagnostic> kept;
    for (const Diagnostic& found : diagnostics) {
        const std::span<const int> lines = lines_of.at(key(found));
        if (lines.size() <= (found.severity == Severity::error ? most_errors_alike : 1))
            kept.push_back(found);
        else if (found.line == lines.front())
            kept.emplace_back(found).message += also_on(lines.subspan(1));
    }
    return kept;
}

std::string message_with_hosts(const Diagnostic& found) {
    if (found.hosts.none() || found.hosts.all())
        return found.message;
    return fmt::format("{} [{}]", found.message, fmt::join(host_names(found.hosts), ", "));
}

std::string text_line(const std::filesystem::path& path, const Diagnostic& found) {
    return fmt::format("{}{}: {}: {} ({})\n", single_line(path.string()),
                       found.line > 0 ? fmt::format(":{}", found.line) : "",
                       to_string(found.severity), message_with_hosts(found), to_string(found.rule));
}

/// So that a file's name or text cannot end its field, or start a workflow command of its own.
std::string escaped(std::string_view text, std::string_view special) {
    std::string result;
    for (const char c : text)
        result += special.find(c) == special.npos ? std::string(1, c) : fmt::format("%{:02X}", +c);
    return result;
}

std::string github_line(const std::filesystem::path& path, const Diagnostic& found) {
    // GitHub finds a file only by its plain path from the top of the repository.
    return fmt::format("::{} file={}{},title={}::{}\n", to_string(found.severity),
                       escaped(path.lexically_normal().generic_string(), "%\r\n:,"),
                       found.line > 0 ? fmt::format(",line={}", found.line) : "",
                       to_string(found.rule), escaped(message_with_hosts(found), "%\r\n"));
}

} // namespace

std::string listing(const std::vector<FileReport>& reports, ListingFormat format) {
    const auto line = format == ListingFormat::github ? github_line : text_line;
    std::string text;
    for (const FileReport& report : reports)
        for (const Diagnostic& found : without_repeats(report.diagnostics))
            text += line(report.path, found);
    return text + fmt::format("{}: {}, {}\n", counted(reports.size(), "file"),
                              counted(count(reports, Severity::error), "error"),
                              counted(count(reports, Severity::warning), "warning"));
}

int count(const std::vector<FileReport>& reports, Severity severity) {
    int total = 0;
    for (const FileReport& report : reports)
        total += std::ranges::count(report.diagnostics, severity, &Diagnostic::severity);
    return total;
}

std::string_view to_string(Severity severity) {
    return severity == Severity::error ? "error" : "warning";
}

} // namespace upshade
