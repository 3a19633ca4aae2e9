#pragma once

// Choosing among the plans for one mode by their times on the GPU.

#include "machine/tuning.h"
#include "tune/benchmark.h"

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
    Benchmark benchmark;
    /// What it made of the picture that it was checked on.
    Image result;
};

/// A shader's header names the options, which may differ where the code does not.
std::string_view code_of(std::string_view shader);

/// The first must have succeeded. Each later one has to be clearly faster than the best before it.
const Candidate& winner_of(const std::vector<Candidate>& candidates);

} // namespace upshade::tune
