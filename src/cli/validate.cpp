#include "check/files.h"
#include "check/listing.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "core/error.h"
#include "core/text.h"

#include <nlohmann/json.hpp>

namespace upshade {
namespace {

Json to_json(const std::vector<FileReport>& reports) {
    Json files = Json::array();
    for (const FileReport& report : reports) {
        Json diagnostics = Json::array();
        for (const Diagnostic& found : report.diagnostics)
            diagnostics.push_back({{"line", found.line},
                                   {"severity", to_string(found.severity)},
                                   {"rule", to_string(found.rule)},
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

/// A fault that was found counts for more than a validator that was not.
int exit_status(const std::vector<FileReport>& reports, bool strict) {
    int status = 0;
    for (const FileReport& report : reports)
        for (const Diagnostic& found : report.diagnostics) {
            if (found.rule == Rule::unchecked)
                status = static_cast<int>(Failure::missing);
            else if (strict || found.severity == Severity::error)
                return static_cast<int>(Failure::bad_input);
        }
    return status;
}

ListingFormat listing_format(const Arguments& arguments) {
    if (arguments.json && !arguments.format.empty())
        fail_usage("--json and --format exclude each other");
    if (arguments.format == "github")
        return ListingFormat::github;
    if (!arguments.format.empty() && arguments.format != "text")
        fail_usage("--format: expected text or github, found {}", quote(arguments.format));
    return ListingFormat::text;
}

} // namespace

int run_validate(const Arguments& arguments) {
    const ListingFormat format = listing_format(arguments);
    CheckOptions options;
    if (!arguments.host.empty())
        options.hosts = in_context("--host", [&] { return parse_hosts(arguments.host); });
    for (const std::string& names : arguments.ignore)
        options.ignored.merge(in_context("--ignore", [&] { return parse_rules(names); }));

    const auto reports =
        check_files({arguments.operands.begin(), arguments.operands.end()}, options, show_progress);
    if (arguments.json)
        print_json(to_json(reports));
    else
        print(listing(reports, format));
    return exit_status(reports, arguments.strict);
}

} // namespace upshade
