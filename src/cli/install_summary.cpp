#include "cli/install_summary.h"

#include "cli/install_messages.h"
#include "cli/install_report.h"
#include "cli/output.h"
#include "cli/table.h"
#include "core/ascii.h"
#include "core/text.h"
#include "hook/walk.h"
#include "tune/conditions.h"

#include <fmt/format.h>

#include <algorithm>

namespace upshade {
namespace {

using finding::OriginalStays;
using Cells = std::vector<std::string>;

template <typename... Args>
void say(fmt::format_string<Args...> format, Args&&... args) {
    print(single_line(fmt::format(format, std::forward<Args>(args)...)) + '\n');
}

/// With two figures or more.
std::string milliseconds(double ms) {
    return fmt::format("{:.{}f} ms", ms, ms < 10 ? 2 : ms < 100 ? 1 : 0);
}

/// A command for the same folder.
std::string command_for(std::string_view words, const InstallOutcome& outcome,
                        const InstallRequest& request) {
    return request.config_dir.empty() ? fmt::format("upshade {}", words)
                                      : fmt::format(R"(upshade {} --config-dir "{}")", words,
                                                    outcome.folder.path.string());
}

/// "small and faster copies of 3 of your shaders".
std::string what_is_installed(const InstallOutcome& outcome) {
    if (outcome.sizes)
        return "a model for each size of video";
    std::vector<std::string> parts;
    for (const Choice& choice : outcome.installation.choices)
        if (!choice.files.empty())
            parts.push_back(choice.label);
    if (!parts.empty())
        parts.front().insert(0, parts.size() == 1 ? "the model " : "the models ");
    std::set<std::string> copies;
    for (const StandIn& stand_in : outcome.installation.stand_ins)
        copies.insert(stand_in.file);
    if (copies.size() == 1)
        parts.push_back("a faster copy of your " +
                        name_of_entry(outcome.installation.stand_ins[0].entry));
    else if (!copies.empty())
        parts.push_back(fmt::format("faster copies of {} of your shaders", copies.size()));
    return joined(parts);
}

void print_verdict(const InstallOutcome& outcome, const InstallRequest& request) {
    const bool unchanged = outcome.changes.files.empty();
    if (!outcome.installation.choices.empty())
        say("{} {}.",
            unchanged         ? "Already installed:"
            : request.dry_run ? "This would install"
                              : "Installed",
            what_is_installed(outcome));
    else if (outcome.models.empty() && outcome.left_out.empty())
        say("Nothing was changed: the settings in {} list no shaders. For a model of upshade's, "
            "leave out --mine.",
            outcome.folder.path.string());
    else if (unchanged)
        say("Nothing was changed: upshade cannot speed up these shaders.");
    else
        say("upshade cannot speed up these shaders, so the earlier installation {} removed.",
            request.dry_run ? "would be" : "was");
    if (request.strength != 1 && !outcome.installation.choices.empty())
        say("Its strength is {:g}.", request.strength);
    if (!outcome.installation.vulkan_lines.empty())
        say("mpv {} with Vulkan, which makes it faster.",
            request.dry_run ? "would draw" : "now draws");
    if (const auto& names = outcome.other_networks; !names.empty())
        say("upshade can speed up {}. To keep that picture, run: {}",
            names.size() == 1 ? "your own " + *names.begin()
                              : fmt::format("{} of your own shaders", names.size()),
            command_for("install --mine", outcome, request));
}

std::string condition_of(const InstalledShader& installed) {
    const hook::UserShader shader = hook::parse(installed.text);
    if (hook::makes_chroma(shader))
        return "on video that keeps its colour at half the size, as nearly all does";
    const auto zoom = tune::least_zoom(shader);
    return (zoom ? fmt::format("when the window is over {:g} times the video's size", *zoom)
                 : "in any window") +
           (tune::stage_of(shader) == "LUMA" ? ", but not on RGB files such as PNG" : "");
}

/// Of the models that are not stand-ins.
void print_costs_and_conditions(const InstallOutcome& outcome) {
    std::map<std::string, std::vector<std::string>> by_condition;
    for (const PreparedModel& model : outcome.models) {
        if (!model.stand_ins.empty())
            continue;
        if (!outcome.sizes || !model.adds_chroma)
            by_condition[condition_of(model.shader)].push_back(model.shader.model);
        if (model.benchmark && !outcome.sizes)
            say("{} takes {} for a frame of 1080p video. A film's frame lasts 42 ms.",
                model.shader.model,
                milliseconds(tune::estimate_cost(*outcome.situation.device, model.shader.text,
                                                 *model.benchmark, {1920, 1080})
                                 .ms));
    }
    if (!outcome.situation.device && !by_condition.empty())
        say("Its speed is unknown, because upshade found no GPU to test it on.");
    for (const auto& [condition, models] : by_condition)
        say("{} {}.",
            by_condition.size() == 1 ? "It runs"
                                     : joined(models) + (models.size() == 1 ? " runs" : " run"),
            condition);
}

void print_sizes(const SizeMeasurements& sizes) {
    print(fmt::format("\nFor {}:\n", describe_budget(sizes.fps, sizes.screen)));
    using enum Table::Align;
    Table table({{"video"}, {"model"}, {"time", right}, {"memory", right}, {""}});
    bool has_chroma = false;
    for (std::size_t index = 0; index < sizes.choices.size(); ++index) {
        const tune::SizeChoice& choice = sizes.choices[index];
        std::vector<std::string> names = sizes.names_in(index);
        const std::string remark =
            names.empty()   ? fmt::format("even {} does not fit", sizes.models.back().name)
            : choice.needed ? ""
                            : "runs only on a larger screen";
        tune::FrameCost cost = choice.cost;
        for (const std::string& chroma : sizes.chroma.names_in(index)) {
            cost = sizes.chroma.choices[index].cost + (names.empty() ? tune::FrameCost{} : cost);
            names.push_back(chroma);
            has_chroma = true;
        }
        table.add({fmt::format("{}p", choice.video.height), describe_models(names),
                   milliseconds(cost.ms), fmt::format("{:.0f} MB", cost.bytes / 1e6), remark});
    }
    table.print();
    if (has_chroma)
        say("Where time was left, a chroma model was added. It makes colour as sharp as the "
            "lines.");
}

Cells row_for(const std::string& name, const PreparedModel& model) {
    if (model.refusal && model.refusal->why != OriginalStays::Why::slower)
        return {name, "stays: " + reason_for(*model.refusal)};
    if (!model.original)
        return {name, "replaced, but not timed"};
    // One that stays does so for the frame on which its copy gains less.
    const bool by_worst_frame =
        model.refusal && model.benchmark->median_ms * model.original->typical_ms >=
                             model.benchmark->typical_ms * model.original->median_ms;
    const auto time = by_worst_frame ? &tune::Benchmark::median_ms : &tune::Benchmark::typical_ms;
    const double before = (*model.original).*time;
    const double after = (*model.benchmark).*time;
    const double gain = before / after;
    return {name, milliseconds(before), milliseconds(after),
            model.refusal ? "stays: " + reason_for(*model.refusal)
                          : fmt::format("{:.{}f} times as fast", gain, gain < 10 ? 2 : 0)};
}

/// A long table gets one row for all that are no networks, unless it is to be `whole`.
void print_own_shaders(const InstallOutcome& outcome, bool whole) {
    std::vector<Cells> rows;
    for (const PreparedModel& model : outcome.models) {
        std::set<std::string> names;
        for (const StandIn& stand_in : model.stand_ins)
            if (const std::string name = name_of_entry(stand_in.entry); names.insert(name).second)
                rows.push_back(row_for(name, model));
    }
    constexpr std::size_t most_rows = 12;
    whole = whole || rows.size() + outcome.left_out.size() <= most_rows;
    int others = 0;
    for (const OriginalStays& original : outcome.left_out)
        if (whole || original.why != OriginalStays::Why::no_network)
            rows.push_back({original.name, "stays: " + reason_for(original)});
        else
            ++others;
    if (others > 0)
        rows.push_back({fmt::format("{} more (see --verbose)", others),
                        "stay: no neural networks that upshade knows"});
    if (rows.empty())
        return;
    print("\n");
    if (const auto& device = outcome.situation.device; device && !outcome.models.empty()) {
        const hook::Size size = tune::benchmark_size(*device);
        say("Time for a frame of {}x{} video on {}:", size.width, size.height, device->name);
    }
    using enum Table::Align;
    Table table({{"shader"}, {"before", right}, {"after", right}, {""}});
    for (Cells& row : rows)
        table.add(std::move(row));
    table.print();
}

} // namespace

void print_keys(const Installation& installation) {
    const auto key = [](std::string_view keys, std::string_view what) {
        if (!keys.empty())
            print(fmt::format("  {:<13} {}\n", keys, single_line(what)));
    };
    const PlayerKeys& keys = installation.player_keys;
    key(keys.status, "says whether it is running");
    key(keys.split, "compares it with a plain enlargement, side by side");
    key(std::string(trimmed(keys.weaker + ' ' + keys.stronger)), "make it weaker and stronger");
    if (installation.key.empty())
        return;
    std::vector<std::string> states;
    std::ranges::transform(installation.choices, std::back_inserter(states), &Choice::label);
    states.emplace_back("off");
    key(installation.key,
        states.size() == 2 ? "switches it off and on" : "steps through " + joined(states));
}

void print_summary(const InstallOutcome& outcome, const InstallRequest& request, bool verbose) {
    print_verdict(outcome, request);
    print_costs_and_conditions(outcome);
    if (outcome.sizes)
        print_sizes(*outcome.sizes);
    print_own_shaders(outcome, verbose);
    if (!outcome.installation.choices.empty()) {
        print("\nTo see it, restart mpv and play a small video full screen. Then:\n");
        print_keys(outcome.installation);
        say("To undo it, run: {}", command_for("uninstall", outcome, request));
    }
    const finding::Findings& findings = outcome.findings;
    if (!findings.problems.empty() || !findings.notes.empty() || !outcome.changes.kept.empty())
        print("\n");
    print_findings("Warning", findings.problems);
    print_findings("Note", findings.notes);
    print_findings(request.dry_run ? "Without --dry-run" : "Note", outcome.changes.kept);
}

} // namespace upshade
