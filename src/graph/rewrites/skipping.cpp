#include "graph/rewrites/each.h"

namespace upshade {

Graph skip_calm_areas(Graph graph, const Skipping& skipping) {
    const NodeId output = graph.size() - 1;
    const NodeId result = output - 1;
    Rebuilder rebuilder(std::move(graph));
    for (NodeId id = 0; id < output; ++id)
        rebuilder.keep(id);
    Graph& steps = rebuilder.graph;

    // Where the colours share one residual, the first colour's filter makes it.
    Conv filter = std::get<Conv>(for_channels(skipping.filter, 0, steps[result].channels));
    filter.arithmetic.accumulation = Accumulation::fp32;
    const NodeId filtered = steps.add("filter", std::move(filter), {Graph::picture});
    rebuilder.made[result] = steps.add("blend", skipping.blend, {result, filtered, Graph::picture});
    rebuilder.keep(output);
    return std::move(steps);
}

} // namespace upshade
