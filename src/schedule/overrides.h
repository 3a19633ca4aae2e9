#pragma once

#include "core/error.h"
#include "schedule/pass.h"

namespace upshade {

/// What --tune says. The planner obeys each of these or refuses.
struct Overrides {
    /// Of those that compile/ lists, where 0 is the network as it was read.
    std::optional<int> arrangement;
    /// The fewest passes of at most this many convolutions.
    std::optional<int> fuse;
    std::optional<Size> tile;
    std::optional<int> threads;
    /// For the convolutions that are split among teams, which the picture's own is not.
    std::optional<int> rows;
    std::optional<Kernel> kernel;
    std::optional<bool> fp32_sums;
    /// Whether the layers that are accurate enough with Winograd's products take them.
    std::optional<bool> winograd;
    /// Whether every pass that could be streamed is, or none.
    std::optional<bool> stream;
    StreamShape stream_shape;
    /// Calm areas are skipped even if that is estimated to be slower.
    bool always_skips = false;
    /// As in Machine.
    std::optional<int> cores;

    bool allows(Kernel candidate) const;
    bool allows(const Task& task) const {
        return !rows || task.split.rows == 0 || task.split.rows == *rows;
    }
    bool allows_pairs_of_rows() const {
        return rows.value_or(2) % 2 == 0 && tile.value_or(Size{}).height % 2 == 0;
    }
    bool narrows_tiles() const { return tile || threads || rows || kernel; }
};

/// Throws an Error for a key or a value that the machine has no use for.
Overrides parse_overrides(const Tuning& tuning, const StreamShape& stream_shape,
                          const Machine& machine);

/// Says so if an override found nothing to apply to.
std::optional<Error> unmet_override(const Overrides& overrides, const Problem& problem,
                                    std::span<const Pass> passes);

} // namespace upshade
