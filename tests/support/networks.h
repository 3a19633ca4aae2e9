#pragma once

#include "graph/network.h"

#include <random>
#include <vector>

namespace upshade::test {

std::vector<float> random_values(std::mt19937& random, int count, float low, float high);

/// Its weights keep a signal's strength about the same.
Conv random_conv(std::mt19937& random, int inputs, int outputs, int kernel, Padding padding);

struct ChainShape {
    Colour colour = Colour::luma;
    std::vector<int> widths{8, 8};
    int kernel = 3;
    Padding padding = Padding::edge;
    int scale = 2;
    InputStage input_stage;
    /// In place of the clip.
    bool prelu = false;
};

/// Convolutions with clipped outputs over a bilinear base, as CuNNy's.
Network random_chain(unsigned seed, const ChainShape& shape = {});

/// Its second layer's large products cancel, which fp16 cannot do. The layers after it are tame.
Network with_cancelling_weights();

/// Trained networks of `small`'s shape that magnify rounding errors, as random weights do not.
Network sensitive_to_stripes();
Network sensitive_to_rare_patterns();

} // namespace upshade::test
