#pragma once

#include "kernels/kernel.h"

#include <map>

namespace upshade {

/// A feature map in shared memory.
struct Resident {
    /// Its first cell within a pixel.
    int slot = 0;
    /// How far around the kept pixels it is needed.
    int halo = 0;
    /// The step that makes it, or that it is loaded for.
    NodeId since = 0;
};

/// What a compute pass holds and for how long, whatever its size and its kernels.
struct Layout {
    struct Entry {
        NodeId step = 0;
        Access access = Access::shared;
        /// Results of earlier passes that are copied into shared memory first.
        std::vector<NodeId> loads;
    };

    /// One for each step.
    std::vector<Entry> entries;
    std::map<NodeId, Resident> residents;
    /// Pixels around the kept ones that are computed, and that are held.
    int computed_halo = 0;
    int held_halo = 0;
    /// The cells of one pixel.
    int stride = 0;
    /// The results that later passes read, and their planes.
    std::vector<NodeId> stored;
    int planes = 0;

    NodeId first() const { return entries.front().step; }
    NodeId last() const { return entries.back().step; }
    /// Whether `input` is in shared memory when `step` runs.
    bool holds(NodeId input, NodeId step) const {
        return residents.contains(input) && residents.at(input).since <= step;
    }
};

/// How a step gets its inputs, unless it reads textures.
Access usual_access(const Problem& problem, NodeId step);

/// For the steps `first` to `last`. `last_use` is the graph's.
Layout lay_out(const Problem& problem, NodeId first, NodeId last, Access first_access,
               const std::vector<NodeId>& last_use);

} // namespace upshade
