#pragma once

// What makes mpv load an installation: lines for its two files, and our script.

#include "install/configuration.h"

namespace upshade {

/// The usual keys, or others where the user or `own_key` has those.
PlayerKeys free_player_keys(const Configuration& configuration, const std::string& own_key);

struct Loading {
    std::vector<std::string> options;
    std::vector<std::string> bindings;
    /// The name and text of all that goes into our folder but the record. None of them names a
    /// later one.
    std::vector<std::pair<std::string, std::string>> files;
};

/// Empty for an installation without choices. The configuration is the user's own, without our
/// block.
Loading loading_for(const Configuration& configuration, const Installation& installation);

} // namespace upshade
