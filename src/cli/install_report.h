#pragma once

// What install has examined and measured, for --verbose. status shows some of it too.

#include "install/install.h"

namespace upshade {

/// The lines for the folder, the player and the GPU.
void print_situation(const ConfigFolder& folder, const Situation& situation);

/// Those, the modes and plans that were timed, the files, and the findings that are details.
void print_details(const InstallOutcome& outcome);

/// "24 frames a second on a 3840x2160 screen".
std::string describe_budget(double fps, hook::Size screen);

/// "large, then tiny", or "none".
std::string describe_models(const std::vector<std::string>& models);

} // namespace upshade
