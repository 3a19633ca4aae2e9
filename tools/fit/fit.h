#pragma once

#include "fit/errors.h"

#include <random>

namespace upshade::fit {

/// The profile with its measured figures changed so as to make its errors least.
/// Only the figures whose names start with `prefix` move.
GpuProfile refit(GpuProfile profile, const std::vector<Measurement>& passes,
                 std::string_view prefix = "");

/// Those figures, as lines of a profile's source file.
std::string measured_figures(const GpuProfile& profile);

/// With each measured figure off by chance, by about a third.
GpuProfile disturbed(GpuProfile profile, std::mt19937& random);

} // namespace upshade::fit
