#pragma once

// Two convolutions in a row are one larger convolution, except near the picture's border: there the
// second reads padding where the larger one goes on computing the first. So the larger one has a
// term to add for each *place*, which is a pixel's distances from the four sides.

#include "graph/graph.h"
#include "graph/image.h"

#include <array>

namespace upshade {

/// In pixels, from the picture's left, top, right and bottom.
using Distances = std::array<int, 4>;

/// Distances from `depth` up are all alike, so each is a digit in base `depth` + 1. The first is
/// the lowest digit, and the last place is the picture's inside.
int place_of(const Distances& distances, int depth);
int place_count(int depth);

/// For a side that is too far to matter, it gives a distance that no window spans.
Distances distances_of(int place, int depth);

void add_border_terms(Image& sums, const Image& input, const Conv& conv);

bool has_reader_with_border_terms(const Graph& graph, NodeId id);

} // namespace upshade
