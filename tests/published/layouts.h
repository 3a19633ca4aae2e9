#pragma once

// Our own random networks, printed as shaders in the layouts that others publish.

#include "graph/network.h"

#include <string>
#include <vector>

namespace upshade::test {

struct Published {
    Network network;
    std::string text;
};

struct CunnyLayout {
    Colour colour = Colour::luma;
    /// Multiples of 4. Those of 16 are read with textureGather.
    std::vector<int> widths{8, 16};
    int kernel = 3;
    /// As the early models: ReLU, tanh on the residual, and a sampler in place of texelFetch.
    bool early = false;
};

Published in_cunny_layout(unsigned seed, const CunnyLayout& layout = {});

/// A linear first layer, a skip from it to the last one, and a pass of its own for the shuffle.
Published in_artcnn_layout(unsigned seed, int width = 8);

} // namespace upshade::test
