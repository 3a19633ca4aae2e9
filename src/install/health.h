#pragma once

// Whether an installation still does what it was made for.

#include "install/installation.h"
#include "install/selection.h"

namespace upshade {

struct Health {
    /// What keeps it from running, or from being right for this machine.
    std::vector<std::string> problems;
    /// What is worth knowing while it runs.
    std::vector<std::string> notes;
};

Equipment equipment_of(const Situation& situation);

/// The configuration is the user's own, without our block.
Health health_of(Record record, const Configuration& configuration, const Situation& situation);

} // namespace upshade
