#pragma once

// The files that install and uninstall change. Only what install wrote is replaced or removed.

#include "install/configuration.h"

namespace upshade {

struct Change : FileChange {
    /// Whether it is one of mpv's own files, with our block in it.
    bool is_configuration = false;
};

struct Changes {
    /// Without those that are already as they should be. After each in turn, all that mpv's files
    /// name is there.
    std::vector<Change> files;
    std::vector<finding::Any> kept;
    /// Lists the files of ours from before and after, and exists while they change. So the next run
    /// knows them all if this one is killed.
    FileChange journal;
};

/// An installation without choices uninstalls. The configuration is the user's own, without our
/// block.
Changes changes_towards(const Configuration& configuration, const Installation& installation);

/// The order of work. Each step leaves a folder that mpv can use and the next run can finish.
std::vector<FileChange> steps_of(const Changes& changes);

/// All or nothing, and nothing if another program has changed one of the files since.
void apply_changes(const Changes& changes);

/// Waits for any other upshade that is at work there, clears away what a killed one left, and makes
/// the changes that the folder then needs.
Changes change_folder(const ConfigFolder& folder, const Surroundings& around,
                      const Installation& installation);

} // namespace upshade
