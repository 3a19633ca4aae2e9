#include "tune/candidates.h"

#include "core/error.h"

#include <algorithm>
#include <set>

namespace upshade::tune {
namespace {

/// A shader's header names the options, which may differ where the code does not.
std::string code_of(const std::string& shader) {
    return shader.substr(std::min(shader.find("//!"), shader.size()));
}

} // namespace

std::vector<Candidate> search_plans(Candidate first, std::vector<PlanOptions> others,
                                    const std::optional<PlanOptions>& earlier,
                                    const SearchSteps& steps) {
    std::set seen{code_of(first.shader)};
    std::vector timed{std::move(first)};
    std::ranges::stable_partition(others, [&](const auto& plan) { return plan == earlier; });
    for (const PlanOptions& plan : others) {
        if (Deadline::clock::now() > steps.deadline || winner_of(timed).plan == earlier)
            break;
        Candidate next{timed.front().math, plan};
        try {
            next.shader = steps.compile(plan);
        } catch (const Error&) {
            // The network does not suit that plan, which is no news to the user.
            continue;
        }
        if (!seen.insert(code_of(next.shader)).second)
            continue;
        next.benchmark = steps.time(next.shader);
        if (next.benchmark.succeeded() &&
            (plan == earlier || next.benchmark.is_faster_than(winner_of(timed).benchmark))) {
            const Benchmark compared = steps.compare(next.shader);
            next.benchmark.psnr_db = compared.psnr_db;
            next.benchmark.failure = compared.failure;
        }
        timed.push_back(std::move(next));
    }
    return timed;
}

const Candidate& winner_of(const std::vector<Candidate>& candidates) {
    return *std::ranges::find_if(candidates.rbegin(), candidates.rend(), &Candidate::is_verified);
}

} // namespace upshade::tune
