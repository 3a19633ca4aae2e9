#pragma once

#include "schedule/fusion.h"
#include "schedule/pixel_passes.h"
#include "schedule/storage.h"
#include "schedule/table.h"

namespace upshade {

/// Every decision about a shader. Each part is made from those before it, and is never changed.
struct Plan {
    std::shared_ptr<const Problem> problem;
    std::vector<Pass> passes;
    /// For each pass but the last, why the next is not part of it.
    std::vector<std::string> boundaries;
    Storage storage;
    WeightTable table;
    /// For --math fragment, in place of `passes`.
    std::vector<PixelPass> pixel_passes;

    const Program& program() const { return problem->program; }
    const Machine& machine() const { return problem->machine; }
};

/// Throws an Error with the reason if the program does not fit the machine.
Plan schedule(Problem problem, const Overrides& overrides);

/// With the steps that are scheduled in place of the program's.
Problem prepared(Problem problem);
/// The cycles a pixel of the best compute passes, or infinity if the network does not fit.
double estimate(Problem problem, const Overrides& overrides);

} // namespace upshade
