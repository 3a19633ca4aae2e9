#pragma once

#include "graph/network.h"
#include "read/options.h"
#include "read/weights/state_dict.h"

namespace upshade {

/// SPAN (Swift Parameter-free Attention Network), from the weights in focus.
Network span_network(StateDict& weights, const ReadOptions& options);

/// SPAN-F, its smaller successor.
Network spanf_network(StateDict& weights, const ReadOptions& options);

} // namespace upshade
