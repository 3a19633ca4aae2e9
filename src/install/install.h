#pragma once

// `upshade install`, from the request to the changed folder.

#include "install/changes.h"
#include "install/choices.h"

namespace upshade {

struct InstallOutcome {
    ConfigFolder folder;
    Situation situation;
    /// Also those whose originals stay.
    std::vector<PreparedModel> models;
    /// The user's shaders that stay, and were not compiled.
    std::vector<finding::OriginalStays> left_out;
    std::optional<SizeMeasurements> sizes;
    /// It has no choices if all of the user's shaders stay as they are.
    Installation installation;
    /// Made, unless it was a dry run.
    Changes changes;
    /// The names of the user's shaders that --mine could speed up too.
    std::set<std::string> other_networks;
    finding::Findings findings;

    /// Whether the user's shader of this name was looked at, and has no stand-in.
    bool stays(const std::string& name) const;
};

InstallOutcome install(const InstallRequest& request);

} // namespace upshade
