#include "tune/tuner.h"

#include "core/error.h"
#include "core/parallel.h"
#include "schedule/plan.h"
#include "tune/strength.h"

#include <algorithm>
#include <cmath>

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
    return {options.gpu ? std::string(options.gpu->name) : "", options.tuning};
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

CompileOptions with_plan(CompileOptions options, const PlanOptions& plan) {
    options.gpu = profile_named(plan.profile);
    options.tuning = plan.tuning;
    return options;
}

template <typename Work>
auto Tuner::with_compiler(Math math, const Work& work) {
    // Both int8 modes compute in the same numbers.
    SharedCompiler& shared =
        compilers_.at(static_cast<std::size_t>(uses_int8(math) ? Math::dp4a : math));
    std::unique_lock lock(shared.mutex);
    if (!shared.compiler)
        return work(shared.compiler.emplace(network_));
    Compiler copy = *shared.compiler;
    lock.unlock();
    return work(copy);
}

Candidate Tuner::compile(const CompileOptions& options) {
    const CompileOptions own = fitted(options);
    const std::string text =
        with_compiler(own.math, [&](Compiler& compiler) { return compiler.for_mpv(own).text; });
    return {own.math, plan_of(own), with_strength(text, strength_)};
}

/// Nothing if the planner refuses.
std::optional<double> Tuner::estimate(const CompileOptions& options) {
    try {
        return with_compiler(options.math, [&](Compiler& compiler) {
            return total_cost(compiler.plan(Target::mpv, options).passes);
        });
    } catch (const Error&) {
        return std::nullopt;
    }
}

void Tuner::judge(Candidate& candidate, double least_db) {
    Benchmark& benchmark = candidate.benchmark;
    if (!benchmark.succeeded())
        return;
    std::call_once(evaluated_, [&] {
        Image result = expected_result(network_, picture_);
        expected_ = network_.colour() == Colour::chroma
                        ? with_strength(std::move(result), subsampled(picture_),
                                        network_.output_stage().scale, strength_)
                        : with_strength(std::move(result), picture_, strength_);
    });
    // A strength over 1 magnifies the rounding errors too.
    least_db -= 20 * std::log10(std::max(strength_, 1.0));
    benchmark.psnr_db = psnr_between(candidate.result, expected_);
    if (!benchmark.psnr_db)
        benchmark.failure = "its result has another size than the CPU's";
    else if (*benchmark.psnr_db < least_db)
        benchmark.failure = fmt::format("only {:.1f} dB against the CPU", *benchmark.psnr_db);
}

std::vector<PlanOptions> Tuner::runners_up(const CompileOptions& options) {
    constexpr std::size_t most = 3;
    // Twice the estimates' typical error.
    constexpr double hopeless = 1.3;
    const auto best = estimate(options);
    const std::vector<Tuning> tunings = variations(options.math);
    const auto plan = [&](std::size_t index) {
        return PlanOptions{plan_of(options).profile, tunings[index]};
    };
    std::vector<std::optional<double>> costs(best ? tunings.size() : 0);
    parallel_for(static_cast<int>(costs.size()),
                 [&](int index) { costs[index] = estimate(with_plan(options, plan(index))); });
    std::map<double, PlanOptions> by_cost;
    for (std::size_t index = 0; index < costs.size(); ++index)
        if (const auto cost = costs[index]; cost && cost != best && *cost < hopeless * *best)
            by_cost.emplace(*cost, plan(index));
    std::vector<PlanOptions> plans;
    for (const auto& [cost, other] : by_cost)
        if (plans.size() < most)
            plans.push_back(other);
    return plans;
}

std::vector<PlanOptions> Tuner::other_plans(const CompileOptions& options) {
    const CompileOptions own = fitted(options);
    // A thread with one row of sums needs the fewest registers, which a small GPU may reward.
    std::vector<PlanOptions> plans{{plan_of(own).profile, {{"rows", "1"}}}};
    std::ranges::move(runners_up(own), std::back_inserter(plans));
    for (const GpuProfile* profile : profiles())
        if (profile != own.gpu && suits(*profile, *device_, options.math))
            plans.push_back({std::string(profile->name)});
    return plans;
}

} // namespace upshade::tune
