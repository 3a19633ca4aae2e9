#pragma once

#include "schedule/plan.h"

namespace upshade {

/// Makes the weight table of compute passes, and tells each task where its part lies.
void pack_table(Plan& plan);

} // namespace upshade
