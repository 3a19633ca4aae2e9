#pragma once

// Evaluating a network on large pictures, with all cores.

#include "graph/network.h"
#include "graph/pieces.h"

namespace upshade {

/// Enlarges a picture: luma for a luma network, RGB for any other.
Image evaluate(const Network& network, const Image& picture,
               const Progress& progress = ignore_progress);

/// What evaluate does, piece by piece. The network must outlive the result.
Enlarger cpu_enlarger(const Network& network);

} // namespace upshade
