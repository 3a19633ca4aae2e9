#pragma once

#include "schedule/plan.h"

#include <string>

namespace upshade {

/// The table as a DDS file with four floats a texel.
std::string dds_of(const WeightTable& table);

} // namespace upshade
