#pragma once

// Whether an installation still does what it was made for.

#include "install/chain.h"
#include "install/selection.h"

namespace upshade {

/// Adds the settings that defeat our shaders, for install and status alike.
void check_settings(finding::Findings& findings, const Configuration& configuration,
                    const Situation& situation, const Chain& chain);

/// Its problems keep it from running, or from being right for this machine. The configuration is
/// the user's own, without our block.
finding::Findings health_of(const Configuration& configuration, const Situation& situation);

} // namespace upshade
