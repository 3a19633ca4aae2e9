#pragma once

#include "graph/network.h"
#include "read/options.h"
#include "read/weights/state_dict.h"

namespace upshade {

/// The network that a state dict's names show it to be: CuNNy, Compact (SRVGGNetCompact), SPAN
/// or SPAN-F.
Network recognise_family(StateDict weights, const ReadOptions& options);

/// Framecast's network, whose file is never mistaken for another's.
Network framecast_network(StateDict weights, const ReadOptions& options);

} // namespace upshade
