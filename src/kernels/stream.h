#pragma once

// A convolution in a streamed pass. Each team is one subgroup, which loads its weights into
// registers once. In each tick it reads one row of its input, adds that to every row of sums whose
// window holds it, and stores the row that this completes.
//
// Its cost is that of one team in a tick: the `cycles` of one of a core's matrix units, and the
// `registers` that all of its matrices of pixels would take.

#include "kernels/matrices.h"

namespace upshade {

/// The strip's width is cut into this many parts. A team has at least one matrix of channels.
Task stream_task(const Problem& problem, NodeId step, int width, int parts, int most_channels);

/// Matrices that stay in registers from tick to tick.
struct HeldMatrices {
    enum class Kind { half_weights, byte_weights, half_sums, float_sums, int_sums };

    Kind kind = Kind::half_weights;
    int count = 0;
    /// Of one matrix.
    int bytes = 0;
};

HeldMatrices held_weights(const Problem& problem, const Task& task);
HeldMatrices held_sums(const Problem& problem, const Task& task);

/// Whether it has to be given the picture's first row again for each row above it.
bool repeats_edge(const Problem& problem, const Task& task);

} // namespace upshade
