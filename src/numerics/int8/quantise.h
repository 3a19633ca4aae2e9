#pragma once

#include "core/progress.h"
#include "graph/image.h"
#include "graph/network.h"

#include <map>
#include <vector>

namespace upshade {

/// A convolution in whole numbers:
///
///     q = clamp(round(x / input_step + zero_point), -int8_limit, int8_limit)
///     y = sum(weight * (q - zero_point)) * sum_scale + bias
struct Int8Conv {
    Conv conv;
    std::vector<float> input_step;
    std::vector<float> zero_point;
    std::vector<float> sum_scale;
};

using Int8Layers = std::map<NodeId, Int8Conv>;

/// Every layer that can run in int8: those with stored ranges, or else all that have inputs enough,
/// calibrated. With pictures of the user's, it calibrates in any case.
Int8Layers quantise(const Network& network, const std::vector<Image>& pictures,
                    const Progress& progress);

} // namespace upshade
