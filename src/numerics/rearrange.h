#pragma once

// Other networks that compute the same. Whether one is faster depends on the machine.

#include "graph/network.h"

#include <optional>

namespace upshade {

/// A 1x1 convolution of many layers becomes a running sum, which they join `at_once` at a time as
/// they are made. Passes then hand on that sum, and not every layer. Nothing if there is no such
/// convolution.
std::optional<Network> with_running_sums(const Network& network, int at_once);

/// Where convolutions read both x and max(x, 0), the one that makes x makes max(x, 0) and
/// max(-x, 0) at once. That doubles its work, which is free while a matrix has columns to spare,
/// and saves a step. Nothing if there is no such pair.
std::optional<Network> with_mirrored_pairs(const Network& network);

/// Where a running sum and the next layer read the same, one convolution makes both, and the
/// network becomes a plain chain. That too is free while both fit `columns`: a matrix's, or a
/// cell's. Nothing if there are no such two.
std::optional<Network> with_carried_sums(const Network& network, int columns);

} // namespace upshade
