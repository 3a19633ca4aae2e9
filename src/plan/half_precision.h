#pragma once

// Numbers that fp16 cannot hold would make a shader that compiles and shows wrong pixels.

#include "plan/options.h"
#include "plan/program.h"

namespace upshade {

/// Throws if a weight or constant does not fit the mode's arithmetic.
void check_weight_range(const Program& program, Math math);

/// Throws if a feature map of a trial picture does not fit the halves that every mode stores.
void check_activation_range(const Network& network);

/// Whether trial pictures stay accurate when every sum is one chain of fp16 additions, which is
/// the worst that any GPU does with fp16 sums.
bool tolerates_half_sums(const Network& network);

} // namespace upshade
