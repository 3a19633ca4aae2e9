#pragma once

// Halves end at 65504, fade out below 0.00006 and have 11 bits. Where a program's numbers do not
// suit that, it is rewritten to compute the same picture from numbers that do.

#include "numerics/simulation.h"
#include "numerics/statistics.h"

namespace upshade {

enum class Rescaling {
    /// Keeps feature maps, sums and weights well clear of overflow.
    large,
    /// Also lifts faint ones, and takes away offsets that they ride on.
    all
};

/// Returns whether anything changed. Throws if a feature map is beyond fp32.
bool rescale(Program& program, const Statistics& survey, Arithmetic arithmetic, Rescaling what);

/// Rounds the weights to halves so that the errors of each window cancel, as far as they can.
void balance_weights(Program& program);

/// Makes each step stop short of infinity, for a network whose values no survey bounds.
void saturate(Program& program);

} // namespace upshade
