#pragma once

#include "schedule/overrides.h"

namespace upshade {

/// The cheapest way to stream a pass of this layout, if there is one. It searches the strip's
/// width, and how the subgroups share out the steps.
std::optional<Pass> best_stream(const Problem& problem, const Layout& layout,
                                const Overrides& overrides);

} // namespace upshade
