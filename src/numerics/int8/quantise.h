#pragma once

#include "core/progress.h"
#include "graph/image.h"
#include "graph/rewrites/rewrites.h"

#include <map>
#include <vector>

namespace upshade {

/// Every layer that can run in int8: those with stored ranges, or else all that have inputs enough,
/// calibrated. With pictures of the user's, it calibrates in any case.
Int8Layers quantise(const Graph& graph, const std::vector<Image>& pictures,
                    const Progress& progress);

} // namespace upshade
