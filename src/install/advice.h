#pragma once

// What install has to say about its result, beyond how to use it.

#include "install/install.h"

namespace upshade {

/// The configuration is as it was before.
finding::Findings advice_on(const InstallOutcome& outcome, const InstallRequest& request,
                            const Configuration& configuration);

/// Nothing unless the model is too slow for 1080p at 24 frames a second.
std::optional<finding::DropsFrames> frames_dropped_by(const PreparedModel& model,
                                                      const DeviceInfo& device);

} // namespace upshade
