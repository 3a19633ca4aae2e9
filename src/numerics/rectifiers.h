#pragma once

#include "numerics/program.h"

namespace upshade {

/// Where only convolutions read max(x, 0), and each reads x too, they read x twice: as max(x, 0)
/// and as max(-x, 0). That saves a step and a feature map, and their sums no longer cancel.
void rectify_when_read(Program& program);

} // namespace upshade
