#pragma once

#include "plan/plan.h"

#include <optional>

namespace upshade {

/// What --tune can set.
struct Overrides {
    /// The fewest passes of at most this many convolutions.
    std::optional<int> fuse;
    std::optional<Size> tile;
    std::optional<int> threads;
    /// Preferred, where a convolution can be shared out that way.
    std::optional<int> rows;
    std::optional<Kernel> kernel;
    std::optional<bool> float_sums;
};

Overrides parse_overrides(const Tuning& tuning);

} // namespace upshade
