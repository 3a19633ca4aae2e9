#pragma once

// `upshade install`, from the request to the changed folder.

#include "install/changes.h"
#include "install/choices.h"

namespace upshade {

/// Hears each result as soon as it is known, since the whole can take minutes.
struct InstallObserver {
    std::function<void(const ConfigFolder&, const Situation&)> examined;
    std::function<void(const PreparedModel&, const Situation&)> prepared;
    std::function<void(const SizeMeasurements&)> measured;
};

struct InstallOutcome {
    std::filesystem::path folder;
    /// It has no choices if all of the user's shaders stay as they are.
    Installation installation;
    /// Those that were installed, and those whose originals stay.
    std::vector<PreparedModel> models;
    /// The user's shaders that stay, and were not compiled.
    std::vector<finding::OriginalStays> left_out;
    /// Made, unless it was a dry run.
    Changes changes;
    finding::Findings findings;
};

InstallOutcome install(const InstallRequest& request, const InstallObserver& observer);

} // namespace upshade
