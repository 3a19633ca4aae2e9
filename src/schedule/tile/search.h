#pragma once

#include "schedule/overrides.h"

namespace upshade {

/// Longer passes lose more to their halos than they save.
constexpr int most_steps = 16;

/// Searches tile sizes, thread counts and kernels for a pass.
class TileSearch {
public:
    TileSearch(const Problem& problem, const Overrides& overrides);

    /// The cheapest pass of this layout that fits, if there is one.
    std::optional<Pass> best(const Layout& layout);

private:
    /// The best task for a step in one workgroup, if any fits.
    struct Choice {
        std::optional<Task> task;
        TaskCost cost;
    };
    /// By workgroup, and made when they are first asked for.
    using Choices = std::vector<std::optional<Choice>>;

    Choice choose(const Layout::Entry& entry, Workgroup workgroup) const;
    /// Gives the pass this workgroup's size and memory, but no tasks. `choices` has each step's.
    bool fit(TilePass& pass, std::span<Choices* const> choices, std::size_t workgroup) const;

    const Problem& problem_;
    const Overrides& overrides_;
    std::vector<Workgroup> workgroups_;
    /// Each step is tried in many passes.
    std::map<std::pair<NodeId, Access>, Choices> choices_;
};

} // namespace upshade
