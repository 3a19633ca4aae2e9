#include "cli/install_report.h"

#include "cli/install_messages.h"
#include "cli/output.h"
#include "cli/table.h"
#include "core/text.h"

#include <fmt/ranges.h>

namespace upshade {
namespace {

void print_modes(const std::vector<ModeResult>& modes) {
    using enum Table::Align;
    Table table(
        {{"math"}, {"typical ms", right}, {"worst ms", right}, {"PSNR dB", right}, {"result"}});
    for (const ModeResult& mode : modes) {
        const std::string math(to_string(mode.math));
        const std::string obstacle(to_string(mode.obstacle));
        if (!mode.is_correct()) {
            table.add({math, "-", "-", "-",
                       mode.candidate ? "failed: " + single_line(mode.candidate->benchmark.failure)
                                      : obstacle});
            continue;
        }
        const tune::Benchmark& result = mode.candidate->benchmark;
        table.add({math, fmt::format("{:.3f}", result.typical_ms),
                   fmt::format("{:.3f}", result.median_ms),
                   result.psnr_db ? fmt::format("{:.1f}", *result.psnr_db) : "-",
                   obstacle.empty() ? "correct" : "correct, but " + obstacle});
    }
    print("\n");
    table.print();
}

std::string reason_for_mode(const PreparedModel& model) {
    using enum ModeSelection::Reason;
    const Math math = model.selection.math;
    const char* safe = math == Math::fragment ? "which every host runs"
                       : math == Math::fp32   ? "which every desktop GPU runs"
                                              : "which runs on Direct3D and OpenGL with any GPU";
    switch (model.selection.reason) {
    case as_asked:
        return model.is_ready_made ? "as the shader is" : "as asked";
    case fastest:
        return "the fastest correct mode that your mpv can run";
    case fastest_last_time:
        return "the fastest last time; uninstall first to choose afresh";
    case no_gpu:
        return fmt::format("{}, because there is no GPU to try modes on", safe);
    case none_succeeded:
        return fmt::format("{}, because no mode succeeded on Vulkan", safe);
    }
    return "";
}

/// As the command line has it.
std::string name_of_plan(const tune::PlanOptions& plan) {
    std::string name = "--gpu " + plan.profile;
    for (const auto& [key, value] : plan.tuning)
        name += fmt::format(" --tune {}={}", key, value);
    return name;
}

void print_plans(const std::vector<tune::Candidate>& plans) {
    using enum Table::Align;
    Table table({{"plan"}, {"typical ms", right}, {"worst ms", right}, {"result"}});
    for (const tune::Candidate& each : plans)
        if (each.benchmark.succeeded())
            table.add({name_of_plan(each.plan), fmt::format("{:.3f}", each.benchmark.typical_ms),
                       fmt::format("{:.3f}", each.benchmark.median_ms), "correct"});
        else
            table.add({name_of_plan(each.plan), "-", "-", "failed: " + each.benchmark.failure});
    print("\n");
    table.print();
    print("\n");
}

void print_cause(const finding::OriginalStays& original) {
    if (!original.detail.empty())
        print(single_line(fmt::format("{} stays: {} ({})", original.name, reason_for(original),
                                      original.detail)) +
              '\n');
}

void print_prepared(const PreparedModel& model, const Situation& situation) {
    print("\nModel:  " + model.shader.model);
    if (situation.device) {
        const hook::Size size = tune::benchmark_size(*situation.device);
        print(fmt::format(", timed at {}x{}\n", size.width, size.height));
        print_modes(model.modes);
    } else {
        print("\n");
    }
    if (model.refusal && model.refusal->why == finding::OriginalStays::Why::not_compiled)
        return print_cause(*model.refusal);
    print(fmt::format("\nChoice: {}, {}.\n", to_string(model.selection.math),
                      reason_for_mode(model)));
    if (model.plans.size() > 1)
        print_plans(model.plans);
    if (!model.plans.empty())
        print(fmt::format("Plan:   {}, the fastest {}.\n", name_of_plan(model.shader.tuned.plan),
                          model.plan_was_kept ? "last time" : "of those timed"));
    if (model.original && model.original->psnr_db)
        print(fmt::format("Match:  {:.1f} dB against the original.\n", *model.original->psnr_db));
    if (model.refusal)
        print_cause(*model.refusal);
}

} // namespace

void print_situation(const ConfigFolder& folder, const Situation& situation) {
    const PlayerSetup& player = situation.player;
    const auto or_default = [](const std::string& value) { return value.empty() ? "auto" : value; };
    const std::string name = !folder.front_end.empty() ? folder.front_end
                             : player.version          ? "mpv " + to_string(*player.version)
                                                       : "mpv of unknown version";
    print(fmt::format("Folder: {}\nPlayer: {}, vo={}, gpu-api={}\nGPU:    {}\n",
                      single_line(folder.path.string()), name, or_default(player.vo),
                      or_default(player.api),
                      situation.device ? situation.device->name
                                       : fmt::format("none ({})", situation.without_device)));
}

void print_details(const InstallOutcome& outcome) {
    print_situation(outcome.folder, outcome.situation);
    for (const PreparedModel& model : outcome.models)
        print_prepared(model, outcome.situation);
    if (outcome.sizes)
        print(fmt::format("\nA frame may take {:.1f} ms and {:.0f} MB.\n", outcome.sizes->budget.ms,
                          outcome.sizes->budget.bytes / 1e6));
    print("\n");
    for (const finding::OriginalStays& original : outcome.left_out)
        print_cause(original);
    for (const InstalledShader& shader : outcome.installation.shaders)
        print(
            fmt::format("File:   {}\n",
                        single_line((outcome.folder.path / shader_folder / shader.file).string())));
    print_findings("Note", outcome.findings.details);
}

std::string describe_budget(double fps, hook::Size screen) {
    return fmt::format("{:g} frames a second on a {}x{} screen", fps, screen.width, screen.height);
}

std::string describe_models(const std::vector<std::string>& models) {
    return models.empty() ? "none" : fmt::format("{}", fmt::join(models, ", then "));
}

} // namespace upshade
