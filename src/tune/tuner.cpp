#include "tune/tuner.h"

#include "core/error.h"
#include "schedule/plan.h"

#include <algorithm>

namespace upshade::tune {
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

PlanOptions plan_of(const CompileOptions& options) {
    return {std::string(options.gpu->name), options.tuning};
}

} // namespace

const GpuProfile* profile_named(std::string_view name) {
    for (const GpuProfile* profile : profiles())
        if (profile->name == name)
            return profile;
    return nullptr;
}

CompileOptions Tuner::fitted(CompileOptions options) const {
    if (device_ && can_run(*device_, options.math))
        fit_to_device(options, *device_);
    return options;
}

std::string Tuner::compile(const CompileOptions& options) {
    return compiler_.for_mpv(fitted(options)).text;
}

/// Nothing if the planner refuses.
std::optional<double> Tuner::estimate(const CompileOptions& options) {
    try {
        return total_cost(compiler_.plan(Target::mpv, options).passes);
    } catch (const Error&) {
        return std::nullopt;
    }
}

Benchmark Tuner::compare(std::string_view shader, const CompileOptions& options,
                         Deadline deadline) const {
    return compare_shader(*device_, shader, network_, required_psnr(options.math, options.min_psnr),
                          deadline);
}

Candidate Tuner::benchmark(const CompileOptions& options) {
    Candidate candidate{options.math};
    try {
        candidate.plan = plan_of(fitted(options));
        candidate.shader = compile(options);
    } catch (const Error& error) {
        candidate.benchmark.failure = error.what();
        return candidate;
    }
    options.progress(
        fmt::format("timing {} in {}", network_.metadata.name, to_string(options.math)), 0);
    candidate.benchmark = compare(candidate.shader, options, patient_deadline());
    if (const auto psnr_db = candidate.benchmark.psnr_db; candidate.benchmark.succeeded()) {
        candidate.benchmark = time_shader(*device_, candidate.shader, benchmark_size(*device_));
        candidate.benchmark.psnr_db = psnr_db;
    }
    return candidate;
}

std::vector<PlanOptions> Tuner::runners_up(CompileOptions options, Deadline deadline) {
    constexpr std::size_t most = 3;
    // Twice the estimates' typical error.
    constexpr double hopeless = 1.3;
    const auto best = estimate(options);
    std::map<double, PlanOptions> by_cost;
    for (const Tuning& tuning : variations(options.math)) {
        if (!best || Deadline::clock::now() > deadline)
            break;
        options.tuning = tuning;
        const auto cost = estimate(options);
        if (cost && cost != best && *cost < hopeless * *best)
            by_cost.emplace(*cost, plan_of(options));
    }
    std::vector<PlanOptions> plans;
    for (const auto& [cost, plan] : by_cost)
        if (plans.size() < most)
            plans.push_back(plan);
    return plans;
}

std::vector<PlanOptions> Tuner::other_plans(const CompileOptions& options, Deadline deadline) {
    const CompileOptions own = fitted(options);
    // A thread with one row of sums needs the fewest registers, which a small GPU may reward.
    std::vector<PlanOptions> plans{{plan_of(own).profile, {{"rows", "1"}}}};
    std::ranges::move(runners_up(own, deadline), std::back_inserter(plans));
    for (const GpuProfile* profile : profiles())
        if (profile != own.gpu && suits(*profile, *device_, options.math))
            plans.push_back({std::string(profile->name)});
    return plans;
}

std::vector<Candidate> Tuner::benchmark_plans(const CompileOptions& options, Candidate first,
                                              const std::optional<PlanOptions>& earlier) {
    if (first.plan == earlier)
        return {std::move(first)};
    // A plan that is being compiled at the deadline is finished first, within the minute.
    constexpr std::chrono::seconds allowance{50};
    const Deadline deadline = Deadline::clock::now() + allowance;
    options.progress("planning", 0);
    const std::vector<PlanOptions> others = other_plans(options, deadline - allowance * 2 / 3);
    const std::size_t count = others.size() + 1;
    std::size_t started = 1;
    const SearchSteps steps{
        [&](const PlanOptions& plan) {
            ++started;
            CompileOptions changed = options;
            changed.gpu = profile_named(plan.profile);
            changed.tuning = plan.tuning;
            return compile(changed);
        },
        [&](std::string_view shader) {
            options.progress(fmt::format("timing plan {} of {}", started, count),
                             (started - 1.0) / count);
            return time_shader(*device_, shader, benchmark_size(*device_), deadline);
        },
        [&](std::string_view shader) { return compare(shader, options, deadline); }, deadline};
    return search_plans(std::move(first), others, earlier, steps);
}

} // namespace upshade::tune
