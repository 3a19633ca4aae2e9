#pragma once

#include "schedule/pass.h"

namespace upshade {

/// For each kept pixel, beyond the writes. Zero unless the pass ends in the output stage.
double output_cycles(const Problem& problem, const Layout& layout, const GpuProfile& gpu);

/// `tasks` has one cost for each step, and `output` is from output_cycles.
Cost tile_cost(const Problem& problem, const TilePass& tile, std::span<const TaskCost> tasks,
               double output, const GpuProfile& gpu);

/// What a task is likely to add to a pass that is not yet known. Only its order matters.
double likely_cost(const GpuProfile& gpu, const TaskCost& task);

} // namespace upshade
