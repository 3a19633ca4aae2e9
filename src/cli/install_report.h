#pragma once

// What install has examined and measured. status begins in the same way.

#include "install/install.h"

namespace upshade {

/// The lines for the folder, the player and the GPU.
void print_situation(const ConfigFolder& folder, const Situation& situation);

/// The modes and plans that were timed, and the choice among them.
void print_prepared(const PreparedModel& model, const Situation& situation);

/// A row for each of the user's shaders that was looked at: its times, or why it stays.
void print_own_shaders(const InstallOutcome& outcome);

void print_sizes(const SizeMeasurements& sizes);

/// "24 frames a second on a 3840x2160 screen".
std::string describe_budget(double fps, hook::Size screen);

/// "large, then tiny", or "none".
std::string describe_models(const std::vector<std::string>& models);

} // namespace upshade
