#pragma once

// Models that were trained on values from 0 to 255. A Network always takes and makes 0 to 1.

#include "graph/network.h"

namespace upshade {

/// The same network between a multiplication by `white` and a division by it.
Network with_range(const Network& network, float white);

/// Whether the network ruins a picture as it is, and would not if it took 255 for white.
bool needs_range_255(const Network& network);

} // namespace upshade
