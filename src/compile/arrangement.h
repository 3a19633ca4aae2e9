#pragma once

#include "graph/rewrites/rewrites.h"
#include "machine/machine.h"

namespace upshade {

/// Those that the graph has and the machine could gain by. The first leaves it as it is.
std::vector<Arrangement> arrangements_of(const Graph& graph, const Machine& machine);

/// The index of the one with the least estimated cost, if every layer has the fastest arithmetic.
int fastest_arrangement(const Graph& graph, std::span<const Arrangement> arrangements,
                        const Machine& machine, KernelLimits kernels);

} // namespace upshade
