#pragma once

// Choosing among the plans for one mode by their times on the GPU.

#include "machine/tuning.h"
#include "tune/benchmark.h"

#include <functional>

namespace upshade::tune {

/// What tells one plan from another: the values of --gpu and --tune.
struct PlanOptions {
    std::string profile;
    Tuning tuning;

    bool operator==(const PlanOptions&) const = default;
};

/// One way to compile a network, and how it did.
struct Candidate {
    Math math = Math::fp16;
    PlanOptions plan;
    std::string shader;
    /// It has a PSNR only if it was fast enough to be worth comparing with the CPU.
    Benchmark benchmark;

    bool is_verified() const { return benchmark.succeeded() && benchmark.psnr_db; }
};

/// The slow work of a search.
struct SearchSteps {
    /// Throws an Error if the network does not suit the plan.
    std::function<std::string(const PlanOptions&)> compile;
    std::function<Benchmark(std::string_view shader)> time;
    std::function<Benchmark(std::string_view shader)> compare;
    Deadline deadline;
};

/// Gives `first`, which is verified, and then those of the others that were timed. The `earlier`
/// plan wins if it is correct, so that noise cannot change an installation.
std::vector<Candidate> search_plans(Candidate first, std::vector<PlanOptions> others,
                                    const std::optional<PlanOptions>& earlier,
                                    const SearchSteps& steps);

/// Of what search_plans gave.
const Candidate& winner_of(const std::vector<Candidate>& candidates);

} // namespace upshade::tune
