#pragma once

#include "machine/machine.h"
#include "numerics/precision.h"

namespace upshade {

/// Whether prove_fastest could give another program on another machine.
bool has_other_arrangements(const Network& network, const Machine& machine,
                            const PrecisionOptions& options);

/// As prove_precision, for the arrangement of the network that is estimated to be the fastest on
/// the machine, or for the `chosen` one.
ProvenProgram prove_fastest(const Network& network, const Machine& machine,
                            const PrecisionOptions& options, std::optional<int> chosen,
                            const Progress& progress);

} // namespace upshade
