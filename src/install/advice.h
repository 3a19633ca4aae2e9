#pragma once

// What install has to say about its result, beyond how to use it.

#include "install/prepared_model.h"

namespace upshade {

struct AdviceSources {
    const InstallRequest& request;
    /// As it was before.
    const Configuration& configuration;
    const Situation& situation;
    const std::vector<PreparedModel>& models;
    const Installation& installation;
    const std::vector<finding::OriginalStays>& left_out;
};

void add_advice(finding::Findings& findings, const AdviceSources& sources);

/// Nothing unless the model is too slow for 1080p at 24 frames a second.
std::optional<finding::DropsFrames> frames_dropped_by(const PreparedModel& model,
                                                      const DeviceInfo& device);

} // namespace upshade
