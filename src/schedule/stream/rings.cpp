#include "schedule/stream/rings.h"

#include <algorithm>

namespace upshade {
namespace {

int radius_of(const Problem& problem, const Layout::Entry& entry) {
    return entry.access == Access::shared ? problem[entry.step].conv()->kernel / 2 : 0;
}

void assign_ring_slots(const Problem& problem, StreamPass& pass) {
    Layout& layout = pass.layout;
    layout.stride = 0;
    for (auto& [id, resident] : layout.residents) {
        resident.slot = layout.stride;
        layout.stride += pass.rings.at(id).rows * problem.cells_of(id);
    }
}

} // namespace

bool paddings_agree(const Problem& problem, const Layout& layout) {
    std::map<NodeId, Padding> paddings;
    for (const Layout::Entry& entry : layout.entries) {
        const Node& step = problem[entry.step];
        for (const NodeId input : step.inputs)
            if (radius_of(problem, entry) > 0) {
                const Padding padding = step.conv()->padding;
                if (paddings.try_emplace(input, padding).first->second != padding)
                    return false;
            }
    }
    return true;
}

StreamPass with_rings(const Problem& problem, Layout layout) {
    std::map<NodeId, Ring> rings;
    const auto held_inputs = [&](const Layout::Entry& entry) {
        std::vector<NodeId> inputs = problem[entry.step].inputs;
        std::erase_if(inputs, [&](NodeId input) {
            return entry.access == Access::picture || problem[entry.step].is<Gather>() ||
                   !layout.holds(input, entry.step);
        });
        return inputs;
    };
    const NodeId first = layout.first();
    // The picture and the results of earlier passes are there at any time, so what starts from them
    // is made as late as can be.
    const auto is_source = [&](NodeId id) {
        return id < first || problem[id].is_stem() || problem[id].is<Gather>();
    };
    std::map<NodeId, int> latest;
    // The output stage, or whoever stores a row, reads it in the next tick.
    for (const auto& [id, resident] : layout.residents)
        rings[id] = {.rows = 2};
    for (const Layout::Entry& entry : layout.entries) {
        const int wait = radius_of(problem, entry) + 1;
        int& lag = rings.at(entry.step).lag;
        for (const NodeId input : held_inputs(entry))
            if (input >= first)
                lag = std::max(lag, rings.at(input).lag + wait);
        for (const NodeId input : held_inputs(entry))
            if (is_source(input))
                latest[input] = std::min(latest.try_emplace(input, lag).first->second, lag - wait);
        // A stem's threads span no more than the teams do.
        if (entry.access == Access::picture || problem[entry.step].is<Gather>())
            layout.computed_halo =
                std::max(layout.computed_halo, layout.residents.at(entry.step).halo);
    }
    for (const auto& [id, lag] : latest)
        rings.at(id).lag = lag;
    for (const Layout::Entry& entry : layout.entries) {
        const int radius = radius_of(problem, entry);
        layout.held_halo = std::max(layout.held_halo, layout.computed_halo + radius);
        for (const NodeId input : held_inputs(entry)) {
            Ring& ring = rings.at(input);
            ring.rows = std::max(ring.rows, rings.at(entry.step).lag - radius - ring.lag + 1);
        }
    }
    StreamPass pass{{std::move(layout)}, {}, std::move(rings)};
    assign_ring_slots(problem, pass);
    return pass;
}

StreamPass with_pairs_stored(const Problem& problem, StreamPass pass) {
    for (const NodeId id : pass.layout.stored)
        pass.rings.at(id).rows = std::max(pass.rings.at(id).rows, 3);
    assign_ring_slots(problem, pass);
    pass.memory.pitch = SharedMemory::holding({1, 1}, pass.layout.stride).pitch;
    pass.stores_pairs = true;
    return pass;
}

} // namespace upshade
