#pragma once

// The files that install and uninstall change in mpv's configuration folder.

#include "player/config_text.h"

#include <filesystem>
#include <string>
#include <vector>

namespace upshade {

struct Installation {
    /// The shader's file name.
    std::string name;
    std::string shader;
    /// One line on how it was chosen.
    std::string basis;
    /// Empty for none.
    std::string key;
};

/// What the folder has now; empty where it has nothing. Throws an Error if its files cannot be
/// edited safely.
Installation read_installation(const std::filesystem::path& folder);

/// Whether the user's own lines in input.conf bind the key.
bool user_binds_key(const std::filesystem::path& folder, const std::string& key);

struct Change {
    std::filesystem::path path;
    FileText before;
    FileText after;
};

/// Both leave out the files that are already as they should be.
std::vector<Change> changes_to_install(const std::filesystem::path& folder,
                                       const Installation& installation);
std::vector<Change> changes_to_uninstall(const std::filesystem::path& folder);

/// Writes all or nothing, and only then removes files.
void apply_changes(const std::vector<Change>& changes);

/// A unified diff of the configuration files, and a line for each shader.
std::string describe_changes(const std::vector<Change>& changes);

} // namespace upshade
