#include "graph/rewrites/each.h"

#include <array>

namespace upshade {

Graph stage_global_pools(Graph graph) {
    // From 1080p, a thread then reads some 140 pixels in each of the three steps.
    constexpr std::array sides{128, 12};
    Rebuilder rebuilder(std::move(graph));
    for (NodeId id = 0; id < rebuilder.old.size(); ++id) {
        const Node& node = rebuilder.old[id];
        const auto* gather = std::get_if<Gather>(&node.operation);
        const auto* pool = gather ? std::get_if<Pool>(&gather->method) : nullptr;
        if (!pool || pool->window || node.size != Extent::fixed(1)) {
            rebuilder.keep(id);
            continue;
        }
        // Only means by area give every pixel the same weight, whatever the picture's size.
        const Pool step{pool->kind == Pool::Kind::max ? pool->kind : Pool::Kind::area};
        NodeId last = rebuilder.made[node.inputs[0]];
        for (const int side : sides)
            if (const Extent size = rebuilder.graph[last].size;
                !size.is_fixed() || size.extra > side)
                last = rebuilder.graph.add(node.name, Gather{step, Extent::fixed(side)}, {last});
        rebuilder.made[id] = rebuilder.graph.add(node.name, Gather{step, node.size}, {last});
    }
    return std::move(rebuilder.graph);
}

} // namespace upshade
