#pragma once

// What the options mean for the stages.

#include "compile/options.h"
#include "numerics/precision.h"
#include "schedule/overrides.h"

namespace upshade {

/// One for each matrix shape that is worth trying, the given one first. Throws for options that the
/// target cannot obey.
std::vector<Machine> machines_for(Target target, const CompileOptions& options);

PrecisionOptions precision_options(const CompileOptions& options, const Machine& machine,
                                   const Overrides& overrides);

Shaping shaping_for(const Graph& graph, const Machine& machine);

} // namespace upshade
