#include "schedule/layout.h"

#include <algorithm>

namespace upshade {
namespace {

/// Works backwards from the kept pixels to how far around them everything is needed.
void find_halos(const Problem& problem, Layout& layout) {
    int widest = 0;
    for (auto entry = layout.entries.rbegin(); entry != layout.entries.rend(); ++entry) {
        if (entry->access == Access::picture)
            continue;
        const Node& step = problem[entry->step];
        const int halo = layout.residents.at(entry->step).halo;
        const int radius = step.conv() ? step.conv()->kernel / 2 : 0;
        if (step.conv())
            layout.computed_halo = std::max(layout.computed_halo, halo);
        if (entry->access == Access::textures)
            continue;
        widest = std::max(widest, radius);
        for (const NodeId input : step.inputs)
            if (layout.holds(input, entry->step)) {
                int& needed = layout.residents.at(input).halo;
                needed = std::max(needed, halo + radius);
            }
    }
    layout.held_halo = layout.computed_halo + widest;
}

/// First fit. A result may take the place of the inputs that its step uses up.
void assign_slots(const Problem& problem, Layout& layout) {
    std::map<NodeId, NodeId> last_read;
    for (const Layout::Entry& entry : layout.entries)
        for (const NodeId input : problem[entry.step].inputs)
            last_read[input] = entry.step;
    std::map<int, NodeId> taken;
    const auto place = [&](NodeId step) {
        int slot = 0;
        for (const auto& [start, holder] : taken)
            if (start < slot + problem.cells_of(step))
                slot = start + problem.cells_of(holder);
        taken[slot] = step;
        layout.residents.at(step).slot = slot;
        layout.stride = std::max(layout.stride, slot + problem.cells_of(step));
    };
    const auto release = [&](NodeId done) {
        std::erase_if(taken, [&](const auto& entry) { return last_read[entry.second] <= done; });
    };
    for (const Layout::Entry& entry : layout.entries) {
        release(entry.step - 1);
        std::ranges::for_each(entry.loads, place);
        release(entry.step);
        // The blend takes the filter's result straight from registers.
        if (!problem.is_filter(entry.step))
            place(entry.step);
    }
}

} // namespace

Access usual_access(const Problem& problem, NodeId step) {
    Access best = Access::shared;
    for (const Kernel kernel : tile_kernels)
        if (const KernelRules& rules = rules_of(kernel);
            rules.takes(problem.machine, problem[step]))
            best = std::min(best, rules.access);
    return best;
}

Layout lay_out(const Problem& problem, NodeId first, NodeId last, Access first_access,
               const std::vector<NodeId>& last_use) {
    Layout layout;
    for (NodeId id = first; id <= last; ++id) {
        Layout::Entry entry{id, id == first ? first_access : usual_access(problem, id)};
        for (const NodeId input : problem[id].inputs)
            if (entry.access == Access::shared &&
                layout.residents.try_emplace(input, Resident{.since = id}).second)
                entry.loads.push_back(input);
        layout.entries.push_back(entry);
        layout.residents[id] = {.since = id};
        if (last_use[id] > last && last < problem.last_step()) {
            layout.stored.push_back(id);
            layout.planes += problem.planes_of(id);
        }
    }
    find_halos(problem, layout);
    assign_slots(problem, layout);
    return layout;
}

} // namespace upshade
