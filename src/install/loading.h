#pragma once

// What makes mpv load an installation: lines for its two files, and our script.

#include "install/configuration.h"
#include "install/installation.h"

namespace upshade {

constexpr const char* script_file = "upshade.lua";

/// Shows in the player whether the shader runs.
constexpr const char* status_key = "Alt+u";

struct Loading {
    std::vector<std::string> options;
    std::vector<std::string> bindings;
    /// All that goes into our folder but the record, by name.
    std::map<std::string, std::string> files;
};

/// The configuration is the user's own, without our block.
Loading loading_for(const Configuration& configuration, const Installation& installation);

} // namespace upshade
