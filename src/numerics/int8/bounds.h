#pragma once

#include "graph/network.h"

#include <vector>

namespace upshade {

/// For each node, an interval that holds all its values whatever the picture.
std::vector<Clip> value_bounds(const Network& network);

} // namespace upshade
