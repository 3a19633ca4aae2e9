#pragma once

// How far a profile's estimates are from the measurements, and what that costs a planner.

#include "fit/measurements.h"

namespace upshade::fit {

struct Errors {
    /// The root mean square of log(estimate / time), once a common factor is taken out: a planner
    /// only compares.
    double typical = 0;
    /// The same with a factor for each network, since what its passes share changes no choice.
    double within_networks = 0;
    /// The mean log(time / fastest time) of the plan that the estimates would choose for each
    /// network, of those that its measured passes make up. Near ties count in part.
    double regret = 0;
};

Errors errors_of(const GpuProfile& profile, const std::vector<Measurement>& passes);

} // namespace upshade::fit
