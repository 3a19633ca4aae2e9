#pragma once

// Which math mode to install, for this mpv on this GPU.

#include "install/installation.h"
#include "install/player.h"
#include "install/trial.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace upshade {

struct Candidate {
    Math math = Math::fp16;
    /// What keeps the user's mpv from running it, if anything does.
    std::string obstacle;
    /// Also made where only the graphics API is in the way.
    std::optional<TrialResult> trial;

    bool is_correct() const { return trial && trial->failure.empty(); }
    bool is_usable() const { return obstacle.empty() && is_correct(); }
};

struct Situation {
    Player player;
    /// Nothing if there is no GPU to try shaders on.
    std::optional<DeviceInfo> device;
    /// From --math.
    std::optional<Math> wanted;
    /// Words that tell this model from others.
    std::string model;
    /// What is installed for this model, if anything.
    InstalledShader earlier;
};

struct Selection {
    Math math = Math::fp16;
    /// Ends the sentence "MODE, ...".
    std::string reason;
    /// While this stays the same the choice does too, so that noise in the timing cannot make a
    /// second install differ from the first.
    std::string basis;
    std::vector<std::string> advice;
};

/// What keeps the user's mpv from running the mode, or nothing.
std::string obstacle_to(const Situation& situation, Math math);

/// Throws an Error if the configuration rules out the mode that was asked for.
std::vector<Candidate> try_candidates(const Situation& situation,
                                      const std::function<TrialResult(Math)>& run);

/// Throws an Error if what mpv would run is known to fail.
Selection select_mode(const Situation& situation, const std::vector<Candidate>& candidates);

} // namespace upshade
