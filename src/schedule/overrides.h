#pragma once

#include "kernels/kernel.h"
#include "machine/tuning.h"

#include <optional>

namespace upshade {

/// The planner obeys each of these or refuses.
struct Overrides {
    /// Of the network: 0 is as it was read, and then come those of compile/arrangement.cpp.
    std::optional<int> arrangement;
    /// The fewest passes of at most this many convolutions.
    std::optional<int> fuse;
    std::optional<Size> tile;
    std::optional<int> threads;
    /// For the convolutions that are split among teams, which the picture's own is not.
    std::optional<int> rows;
    const Kernel* kernel = nullptr;
    std::optional<bool> float_sums;
    /// Whether the layers that are accurate enough with Winograd's products take them.
    std::optional<bool> winograd;
    /// Whether every pass that could be streamed is, or none.
    std::optional<bool> stream;
    /// For streamed passes: the width computed; the teams across it, for the last convolution and
    /// for the others; the most channels of a team; a chore's pixels or cells for one thread; and
    /// the rows for which a workgroup is started.
    std::optional<int> strip;
    std::optional<int> last_parts;
    std::optional<int> parts;
    std::optional<int> channels;
    std::optional<int> rounds;
    std::optional<int> segment;
    /// As in Machine.
    std::optional<int> cores;

    bool allows(const Kernel& candidate) const;
    bool allows(const Task& task) const {
        return !rows || task.rows() == 0 || task.rows() == *rows;
    }
    bool allows_pairs_of_rows() const {
        return rows.value_or(2) % 2 == 0 && tile.value_or(Size{}).height % 2 == 0;
    }
    bool narrows_tiles() const { return tile || threads || rows || kernel; }
    bool narrows_streams() const {
        return strip || last_parts || parts || channels || rounds || segment;
    }
    /// Throws if one of them found nothing to apply to among a plan's tasks.
    void check_obeyed(const Tasks& tasks) const;
};

Overrides parse_overrides(const Tuning& tuning, const Machine& machine);

} // namespace upshade
