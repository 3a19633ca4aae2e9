#include "cli/install_report.h"

#include "cli/install_messages.h"
#include "cli/output.h"
#include "cli/table.h"
#include "core/text.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace upshade {
namespace {

void print_modes(const std::vector<ModeResult>& modes) {
    using enum Table::Align;
    Table table({{"math"}, {"median ms", right}, {"PSNR dB", right}, {"result"}});
    for (const ModeResult& mode : modes) {
        const std::string math(to_string(mode.math));
        const std::string obstacle(to_string(mode.obstacle));
        if (!mode.is_correct()) {
            table.add({math, "-", "-",
                       mode.candidate ? "failed: " + single_line(mode.candidate->benchmark.failure)
                                      : obstacle});
            continue;
        }
        const tune::Benchmark& result = mode.candidate->benchmark;
        table.add({math, fmt::format("{:.3f}", result.median_ms),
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
    Table table({{"plan"}, {"median ms", right}, {"result"}});
    for (const tune::Candidate& each : plans)
        if (each.benchmark.succeeded())
            table.add({name_of_plan(each.plan), fmt::format("{:.3f}", each.benchmark.median_ms),
                       each.is_verified() ? "correct" : "no faster"});
        else
            table.add({name_of_plan(each.plan), "-", "failed: " + each.benchmark.failure});
    print("\n");
    table.print();
    print("\n");
}

std::vector<std::string> row_for(const std::string& name, const PreparedModel& model) {
    if (model.refusal && model.refusal->why != finding::OriginalStays::Why::slower)
        return {name, "stays: " + reason_for(*model.refusal)};
    if (!model.original)
        return {name, "replaced, but not timed"};
    const double before = model.original->median_ms;
    const double after = model.benchmark->median_ms;
    return {name, fmt::format("{:.2f} ms", before), fmt::format("{:.2f} ms", after),
            model.refusal ? "stays: " + reason_for(*model.refusal)
                          : fmt::format("{:.2f} times as fast", before / after)};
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

void print_prepared(const PreparedModel& model, const Situation& situation) {
    print("\nModel:  " + model.shader.model);
    if (situation.device) {
        const hook::Size size = tune::benchmark_size(*situation.device);
        print(fmt::format(", timed at {}x{}\n", size.width, size.height));
        print_modes(model.modes);
    } else {
        print("\n");
    }
    print(fmt::format("\nChoice: {}, {}.\n", to_string(model.selection.math),
                      reason_for_mode(model)));
    if (model.plans.size() > 1)
        print_plans(model.plans);
    if (!model.plans.empty())
        print(fmt::format("Plan:   {}, the fastest {}.\n", name_of_plan(model.shader.tuned.plan),
                          model.plan_was_kept ? "last time" : "of those timed"));
}

void print_own_shaders(const InstallOutcome& outcome) {
    if (outcome.left_out.empty() && outcome.installation.stand_ins.empty() &&
        std::ranges::none_of(outcome.models,
                             [](const auto& model) { return model.refusal.has_value(); }))
        return;
    using enum Table::Align;
    Table table({{"shader"}, {"before", right}, {"after", right}, {""}});
    for (const PreparedModel& model : outcome.models) {
        std::set<std::string> names;
        for (const StandIn& stand_in : model.stand_ins)
            names.insert(name_of_entry(stand_in.entry));
        for (const std::string& name : names)
            table.add(row_for(name, model));
    }
    for (const finding::OriginalStays& original : outcome.left_out)
        table.add({original.name, "stays: " + reason_for(original)});
    print("\n");
    table.print();
    print("\n");
}

void print_sizes(const SizeMeasurements& sizes) {
    print(fmt::format("\nFor {}, within {:.1f} ms and {:.0f} MB:\n\n",
                      describe_budget(sizes.fps, sizes.screen), sizes.budget.ms,
                      sizes.budget.bytes / 1e6));
    using enum Table::Align;
    Table table({{"video"}, {"model"}, {"ms", right}, {"MB", right}, {""}});
    for (const tune::SizeChoice& choice : sizes.choices) {
        std::vector<std::string> names;
        names.reserve(choice.models.size());
        for (const std::size_t model : choice.models)
            names.push_back(sizes.models[model].name);
        const std::string remark =
            names.empty()   ? fmt::format("even {} does not fit", sizes.models.back().name)
            : choice.needed ? ""
                            : "runs only in a window larger than this screen";
        table.add({fmt::format("{}p", choice.video.height), describe_models(names),
                   fmt::format("{:.1f}", choice.cost.ms),
                   fmt::format("{:.0f}", choice.cost.bytes / 1e6), remark});
    }
    table.print();
    print("\n");
}

std::string describe_budget(double fps, hook::Size screen) {
    return fmt::format("{:g} frames a second on a {}x{} screen", fps, screen.width, screen.height);
}

std::string describe_models(const std::vector<std::string>& models) {
    return models.empty() ? "none" : fmt::format("{}", fmt::join(models, ", then "));
}

} // namespace upshade
