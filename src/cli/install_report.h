#pragma once

// What install, status and uninstall say alike.

#include "install/selection.h"

namespace upshade {

/// The player, and the GPU that `wanted` names or else the one that the player takes.
struct Examination {
    Situation situation;
    /// Why there is no GPU, if there is none.
    std::string without_gpu;
};

Examination examine(const Configuration& configuration, const std::string& wanted = "");

/// The lines for the folder, the player and the GPU.
void print_examination(const ConfigFolder& folder, const Examination& examination);

/// "KIND: REMARK." for each.
void print_remarks(std::string_view kind, const std::vector<std::string>& remarks);

} // namespace upshade
