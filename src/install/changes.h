#pragma once

// The files that install and uninstall change. Only what install wrote is replaced or removed.

#include "install/configuration.h"
#include "install/installation.h"

namespace upshade {

struct Change {
    std::filesystem::path path;
    FileText before;
    FileText after;
    /// Whether it is one of mpv's own files, with our block in it.
    bool configuration = false;
};

struct Changes {
    /// Without those that are already as they should be.
    std::vector<Change> files;
    /// What is kept because the user wrote or edited it, and where.
    std::vector<std::string> kept;
};

/// The configuration is the user's own, without our block.
Changes changes_to_install(const Configuration& configuration, const Installation& installation);
Changes changes_to_uninstall(const Configuration& configuration);

/// All or nothing.
void apply_changes(const Changes& changes);

/// A unified diff of the configuration files, and a line for each other file.
std::string describe_changes(const Changes& changes);

} // namespace upshade
