#pragma once

// GPU times of single passes, as CSV. A row names its network and tuning, so the pass can be
// planned again and priced by any profile.

#include "gpu/gpu.h"
#include "schedule/plan.h"

#include <ostream>

namespace upshade::fit {

/// Times the passes of this many plans at 1920x1080, and writes each row as it comes. They are
/// plans for the models, or without any for networks with random weights.
void measure(Gpu& gpu, int plans, std::span<const std::string_view> models, std::ostream& csv);

struct Measurement {
    /// Keeps the pass's program alive.
    std::shared_ptr<const Problem> problem;
    Pass pass;
    double ms = 0;
    /// The same for the passes that the planner chooses between, and for those of them that can
    /// follow each other.
    std::string network;
    std::string program;
};

struct Measurements {
    std::vector<Measurement> passes;
    /// Rows whose tuning now gives another pass than the one that was timed.
    int outdated = 0;
    /// Rows of a model whose file is not in the current folder.
    int without_model = 0;
};

Measurements read_measurements(std::string_view csv);

} // namespace upshade::fit
