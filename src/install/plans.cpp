#include "install/plans.h"

#include "core/error.h"
#include "schedule/plan.h"

#include <algorithm>
#include <set>

namespace upshade {
namespace {

/// The choices that estimates get wrong most often.
std::vector<Tuning> variations(Math math) {
    std::vector<Tuning> tunings;
    for (const char* threads : {"128", "256", "384", "512"})
        tunings.push_back({{"threads", threads}});
    for (const char* layers : {"1", "2", "3"})
        tunings.push_back({{"fuse", layers}});
    if (math == Math::fp16)
        tunings.insert(tunings.begin(), {{{"winograd", "on"}}, {{"winograd", "off"}}});
    if (uses_matrices(math))
        tunings.insert(tunings.begin(), {{{"schedule", "tile"}}, {{"schedule", "stream"}}});
    return tunings;
}

/// Nothing if the planner refuses.
std::optional<double> estimate_for(Compiler& compiler, const CompileOptions& options) {
    try {
        return total_cost(compiler.plan(Target::mpv, options).passes);
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::vector<CompileOptions> runners_up(Compiler& compiler, CompileOptions options,
                                       Deadline deadline) {
    constexpr std::size_t most = 3;
    // Twice the estimates' typical error.
    constexpr double hopeless = 1.3;
    const auto best = estimate_for(compiler, options);
    std::map<double, CompileOptions> by_cost;
    for (const Tuning& tuning : variations(options.math)) {
        if (!best || Deadline::clock::now() > deadline)
            break;
        options.tuning = tuning;
        const auto cost = estimate_for(compiler, options);
        if (cost && cost != best && *cost < hopeless * *best)
            by_cost.emplace(*cost, options);
    }
    std::vector<CompileOptions> plans;
    for (const auto& [cost, plan] : by_cost)
        if (plans.size() < most)
            plans.push_back(plan);
    return plans;
}

/// A shader's header names the options, which may differ where the code does not.
std::string code_of(const std::string& shader) {
    return shader.substr(std::min(shader.find("//!"), shader.size()));
}

} // namespace

std::string name_of_plan(const CompileOptions& options) {
    std::string name = fmt::format("--gpu {}", options.gpu->name);
    for (const auto& [key, value] : options.tuning)
        name += fmt::format(" --tune {}={}", key, value);
    return name;
}

std::vector<CompileOptions> rival_plans(Compiler& compiler, const CompileOptions& asked,
                                        const DeviceInfo& device, Deadline deadline) {
    const GpuProfile* own = &profile_of_vendor(device.vendor_id);
    std::vector<CompileOptions> plans;
    std::set<const GpuProfile*> taken{asked.gpu};
    CompileOptions options = asked;
    const auto add = [&](const GpuProfile* profile) {
        options.gpu = profile;
        if (taken.insert(profile).second && suits(*profile, device, asked.math))
            plans.push_back(options);
    };
    add(own);
    options.gpu = own;
    // A thread with one row of sums needs the fewest registers, which a small GPU may reward.
    plans.push_back(options);
    plans.back().tuning = {{"rows", "1"}};
    std::ranges::move(runners_up(compiler, options, deadline), std::back_inserter(plans));
    std::ranges::for_each(profiles(), add);
    return plans;
}

std::vector<Lap> race(Lap first, std::vector<CompileOptions> rivals, std::string_view kept,
                      const Racetrack& track) {
    // Less than this is noise.
    constexpr double margin = 0.98;
    double to_beat = margin * first.trial.median_ms;
    std::set seen{code_of(first.shader)};
    std::vector laps{std::move(first)};
    std::ranges::stable_partition(rivals,
                                  [&](const auto& plan) { return name_of_plan(plan) == kept; });
    for (const CompileOptions& options : rivals) {
        if (Deadline::clock::now() > track.deadline ||
            (laps.back().plan == kept && laps.back().took_the_lead()))
            break;
        Lap lap{name_of_plan(options)};
        try {
            lap.shader = track.compile(options);
        } catch (const Error&) {
            // The network does not suit that plan, which is no news to the user.
            continue;
        }
        if (!seen.insert(code_of(lap.shader)).second)
            continue;
        lap.trial = track.time(lap.shader);
        if (lap.trial.failure.empty() && (lap.plan == kept || lap.trial.median_ms < to_beat)) {
            const TrialResult compared = track.compare(lap.shader);
            lap.trial.psnr_db = compared.psnr_db;
            lap.trial.failure = compared.failure;
        }
        if (lap.took_the_lead())
            to_beat = margin * lap.trial.median_ms;
        laps.push_back(std::move(lap));
    }
    return laps;
}

} // namespace upshade
