#pragma once

// One convolution from floats to whole numbers.

#include "graph/image.h"
#include "numerics/int8/quantise.h"

#include <span>
#include <vector>

namespace upshade {

/// Rounds each weight to the nearest step. `ranges` has one interval around zero an input.
Int8Conv round_to_nearest(const Conv& conv, const std::vector<Clip>& ranges);

/// Rounds the weights one by one, and moves each error onto those still to come so that the sums
/// over `samples`, which are inputs of the convolution, change least (as GPTQ does).
Int8Conv round_compensated(const Conv& conv, const std::vector<Clip>& ranges,
                           std::span<const Image> samples);

/// What the shaders compute.
Image convolve_int8(const Image& input, const Int8Conv& int8);

} // namespace upshade
