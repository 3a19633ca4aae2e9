#pragma once

#include "graph/network.h"
#include "read/published/channels.h"

namespace upshade::published {

/// A shader's output as a network's head, and the last layer that it takes.
struct Ending {
    OutputStage head;
    std::vector<Sum> sums;
};

/// `output` is in the order of the head's shuffle.
Ending ending_of(const Channels& channels, std::vector<ChannelId> output, int scale);

} // namespace upshade::published
