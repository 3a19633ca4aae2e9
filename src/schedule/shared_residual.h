#pragma once

#include "kernels/kernel.h"

namespace upshade {

/// Where the last step only repeats one residual for each colour, the head reads that residual in
/// its place. The results are the same.
Problem with_shared_residual(Problem problem);

} // namespace upshade
