#include "cli/install_plans.h"

#include "cli/output.h"
#include "cli/progress.h"
#include "cli/table.h"
#include "install/plans.h"

#include <fmt/format.h>

#include <algorithm>

namespace upshade {
namespace {

void print_laps(const std::vector<Lap>& laps) {
    using enum Table::Align;
    Table table({{"plan"}, {"median ms", right}, {"result"}});
    for (const Lap& lap : laps)
        if (lap.trial.failure.empty())
            table.add({lap.plan, fmt::format("{:.3f}", lap.trial.median_ms),
                       lap.took_the_lead() ? "correct" : "no faster"});
        else
            table.add({lap.plan, "-", "failed: " + lap.trial.failure});
    print("\n");
    table.print();
}

} // namespace

void choose_plan(Offer& offer, Compiler& compiler, const CompileOptions& options,
                 const Situation& situation) {
    // A plan that is being compiled at the deadline is finished first, within the minute.
    constexpr std::chrono::seconds allowance{50};
    const Deadline deadline = Deadline::clock::now() + allowance;
    const DeviceInfo& device = *situation.device;
    show_progress("planning", 0);
    const auto rivals = rival_plans(compiler, options, device, deadline - allowance * 2 / 3);

    int started = 0;
    std::string task;
    const Racetrack track{
        [&](const CompileOptions& plan) {
            task = fmt::format("timing plan {} of {}", ++started + 1, rivals.size() + 1);
            return compiler.for_mpv(plan).text;
        },
        [&](std::string_view shader) {
            show_progress(task, 1.0 * started / (rivals.size() + 1));
            return time_shader(device, shader, trial_size(device), deadline);
        },
        [&](std::string_view shader) {
            return compare_shader(device, shader, *offer.network,
                                  required_psnr(options.math, options.min_psnr), deadline);
        },
        deadline};
    const std::string setting =
        fmt::format("{} for {} on {}: ", offer.shader.math, situation.model, device.name);
    const std::string& earlier = situation.earlier.plan;
    const std::string kept = earlier.starts_with(setting) ? earlier.substr(setting.size()) : "";
    const std::vector<Lap> laps =
        race({name_of_plan(options), offer.shader.text, *offer.trial}, rivals, kept, track);

    const Lap& winner = *std::ranges::find_if(laps.rbegin(), laps.rend(), &Lap::took_the_lead);
    if (laps.size() > 1)
        print_laps(laps);
    print(
        fmt::format("{}Plan:   {}, {}.\n", laps.size() > 1 ? "\n" : "", winner.plan,
                    winner.plan == kept ? "the fastest last time" : "the fastest of those timed"));
    offer.shader.text = winner.shader;
    offer.shader.plan = setting + winner.plan;
    offer.trial->median_ms = winner.trial.median_ms;
    offer.trial->intermediate_bytes = winner.trial.intermediate_bytes;
}

} // namespace upshade
