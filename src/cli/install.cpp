#include "install/install.h"

#include "cli/compile_options.h"
#include "cli/install_report.h"
#include "cli/install_summary.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "core/text.h"
#include "install/lines.h"

#include <fmt/format.h>

namespace upshade {
namespace {

InstallRequest request_in(const Arguments& arguments) {
    InstallRequest request{
        .config_dir = arguments.config_dir,
        .device = arguments.device,
        .operands = arguments.operands,
        .mine = arguments.mine,
        .read = arguments.read,
        .options_for = [&](Math math) { return compile_options(arguments, math); },
        // --tune has named a plan.
        .compares_plans = !arguments.quick && arguments.tunings.front().empty(),
        .strength = arguments.strength.value_or(1),
        .fps = arguments.fps,
        .key = arguments.key,
        .vulkan = arguments.vulkan,
        .dry_run = arguments.dry_run,
        .progress = show_progress};
    if (!arguments.math.empty())
        request.math = arguments.math.front();
    if (arguments.screen)
        request.screen = {arguments.screen->first, arguments.screen->second};
    return request;
}

/// A unified diff of the configuration files, and a line for each other file.
void print_dry_run(const Changes& changes) {
    print("\n");
    for (const Change& change : changes.files) {
        const std::string name = single_line(change.path.string());
        if (change.is_configuration)
            print(fmt::format("--- {}\n+++ {}\n{}", change.before ? name : "/dev/null",
                              change.after ? name : "/dev/null",
                              diff_hunk(change.before.value_or(""), change.after.value_or(""))));
        else if (change.after)
            print(fmt::format("Would write {} ({} bytes)\n", name, change.after->size()));
        else
            print(fmt::format("Would remove {}\n", name));
    }
    print("Dry run: nothing was changed.\n");
}

} // namespace

int run_install(const Arguments& arguments) {
    const InstallRequest request = request_in(arguments);
    const InstallOutcome outcome = install(request);
    print_summary(outcome, request, arguments.verbose);
    if (arguments.verbose) {
        print("\n");
        print_details(outcome);
    }
    if (arguments.dry_run)
        print_dry_run(outcome.changes);
    return 0;
}

} // namespace upshade
