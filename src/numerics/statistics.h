#pragma once

// What a graph's feature maps were seen to hold.

#include "graph/image.h"
#include "graph/rewrites/rewrites.h"

#include <vector>

namespace upshade {

/// Of one feature map of one picture.
std::vector<ChannelStatistics> channel_statistics(const Image& map);

/// Of several pictures, from those of each.
Statistics combined(const std::vector<const Statistics*>& pictures);

} // namespace upshade
