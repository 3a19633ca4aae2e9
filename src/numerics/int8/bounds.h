#pragma once

#include "graph/graph.h"

#include <vector>

namespace upshade {

/// For each node, an interval that holds all its values whatever the picture.
std::vector<Clip> value_bounds(const Graph& graph);

} // namespace upshade
