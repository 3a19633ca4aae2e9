#include "schedule/rings.h"

#include <algorithm>
#include <limits>

namespace upshade {
namespace {

int radius_of(const Problem& problem, const Stage& stage) {
    return stage.access == Access::tile ? problem.program[stage.step].convolution()->conv.kernel / 2
                                        : 0;
}

void assign_ring_slots(const Problem& problem, Layout& layout) {
    layout.stride = 0;
    for (auto& [id, resident] : layout.residents) {
        resident.slot = layout.stride;
        layout.stride += resident.rows * problem.cells_of(id);
    }
}

} // namespace

bool paddings_agree(const Problem& problem, const Layout& layout) {
    std::map<StepId, Padding> paddings;
    for (const Stage& stage : layout.stages) {
        const Step& step = problem.program[stage.step];
        for (const StepId input : step.inputs)
            if (radius_of(problem, stage) > 0) {
                const Padding padding = step.convolution()->conv.padding;
                if (paddings.try_emplace(input, padding).first->second != padding)
                    return false;
            }
    }
    return true;
}

Layout with_rings(const Problem& problem, Layout layout) {
    Residents& residents = layout.residents;
    const auto held_inputs = [&](const Stage& stage) {
        std::vector<StepId> inputs = problem.program[stage.step].inputs;
        std::erase_if(inputs, [&](StepId input) {
            return stage.access == Access::picture || !holds(residents, input, stage.step);
        });
        return inputs;
    };
    const StepId first = layout.stages.front().step;
    for (auto& [id, resident] : residents) {
        resident.lag = id < first ? std::numeric_limits<int>::max() : 0;
        // The head, or whoever saves it, reads it in the next tick.
        resident.rows = 2;
    }
    for (const Stage& stage : layout.stages) {
        const int wait = radius_of(problem, stage) + 1;
        int& lag = residents.at(stage.step).lag;
        for (const StepId input : held_inputs(stage))
            if (input >= first)
                lag = std::max(lag, residents.at(input).lag + wait);
        // Results of earlier passes are loaded as late as can be.
        for (const StepId input : held_inputs(stage))
            if (input < first)
                residents.at(input).lag = std::min(residents.at(input).lag, lag - wait);
        // A stem's threads span no more than the teams do.
        if (stage.access == Access::picture)
            layout.computed_halo = std::max(layout.computed_halo, residents.at(stage.step).halo);
    }
    for (const Stage& stage : layout.stages) {
        const int radius = radius_of(problem, stage);
        layout.held_halo = std::max(layout.held_halo, layout.computed_halo + radius);
        for (const StepId input : held_inputs(stage)) {
            Resident& ring = residents.at(input);
            ring.rows = std::max(ring.rows, residents.at(stage.step).lag - radius - ring.lag + 1);
        }
    }
    assign_ring_slots(problem, layout);
    return layout;
}

Layout with_pairs_saved(const Problem& problem, Layout layout) {
    for (const StepId id : layout.saved)
        layout.residents.at(id).rows = std::max(layout.residents.at(id).rows, 3);
    assign_ring_slots(problem, layout);
    return layout;
}

} // namespace upshade
