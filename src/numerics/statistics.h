#pragma once

// What a program's feature maps were seen to hold.

#include "graph/image.h"

#include <vector>

namespace upshade {

struct ChannelStatistics {
    float low = 0;
    float high = 0;
    /// The median value, and the median distance from it.
    float centre = 0;
    float spread = 0;
};

/// By step and channel.
using Statistics = std::vector<std::vector<ChannelStatistics>>;

/// Of one feature map of one picture.
std::vector<ChannelStatistics> channel_statistics(const Image& map);

/// Of several pictures, from those of each.
Statistics combined(const std::vector<const Statistics*>& pictures);

} // namespace upshade
