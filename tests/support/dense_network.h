#pragma once

#include "graph/network.h"

namespace upshade::test {

struct DenseShape {
    int depth = 3;
    Padding padding = Padding::edge;
    /// Whether the first x also goes into a sum.
    bool leaks = false;
    /// In colour, layers of four channels make one residual for all three.
    Colour colour = Colour::luma;
    int width = 4;
};

/// Layers that read x and max(x, 0) of the one before, and a 1x1 layer on all of those.
Network dense_network(const DenseShape& shape);

} // namespace upshade::test
