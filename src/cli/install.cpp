#include "install/install.h"

#include "cli/compile_options.h"
#include "cli/install_messages.h"
#include "cli/install_report.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "core/text.h"
#include "install/lines.h"
#include "install/loading.h"
#include "tune/conditions.h"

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
        .fps = arguments.fps,
        .key = arguments.key,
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
    print("Dry run: nothing was changed.\n\n");
}

void print_installed(const InstallOutcome& outcome) {
    const bool unchanged = outcome.changes.files.empty();
    if (outcome.installation.shaders.empty())
        print(unchanged ? "Nothing was changed.\n" : "The earlier installation was removed.\n");
    for (const InstalledShader& shader : outcome.installation.shaders)
        print(fmt::format("{} {}\n", unchanged ? "Already installed:" : "Installed",
                          single_line((outcome.folder / shader_folder / shader.file).string())));
}

void print_conditions(const std::vector<InstalledShader>& shaders) {
    std::map<std::string, std::string> by_model;
    std::set<std::string> different;
    for (const InstalledShader& installed : shaders) {
        const hook::UserShader shader = hook::parse(installed.text);
        const auto zoom = tune::least_zoom(shader);
        std::string condition =
            zoom
                ? fmt::format("when the window is over {:g} times the video's size (--when)", *zoom)
                : "always, whatever the window's size";
        if (tune::stage_of(shader) == "LUMA")
            condition += ".\nAs a luma model it skips RGB sources, such as PNG pictures";
        different.insert(by_model[installed.model] = condition);
    }
    if (different.size() == 1)
        return print(fmt::format("It runs {}.\n", *different.begin()));
    for (const auto& [model, condition] : by_model)
        print(fmt::format("{} runs {}.\n", model, condition));
}

void print_use(const Installation& installation) {
    print_conditions(installation.shaders);
    print(fmt::format(
        "To see that it runs, restart mpv, play a small video full screen and press {}.\n"
        "Shift+I and then 2 lists its passes.\n",
        status_key));
    if (installation.key.empty())
        return;
    std::string labels;
    for (const Choice& choice : installation.choices)
        labels += choice.label + ", ";
    print(installation.choices.size() == 1
              ? fmt::format("{} switches it off and on.\n", installation.key)
              : fmt::format("{} steps through {}and off.\n", installation.key, labels));
}

} // namespace

int run_install(const Arguments& arguments) {
    const InstallOutcome outcome =
        install(request_in(arguments), {print_situation, print_prepared, print_sizes});
    print_own_shaders(outcome);
    if (arguments.dry_run)
        print_dry_run(outcome.changes);
    else
        print_installed(outcome);
    print_findings(arguments.dry_run ? "Without --dry-run" : "Note", outcome.changes.kept);
    if (!outcome.installation.choices.empty())
        print_use(outcome.installation);
    print_findings("Note", outcome.findings.notes);
    print_findings("Warning", outcome.findings.problems);
    return 0;
}

} // namespace upshade
