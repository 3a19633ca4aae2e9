#pragma once

// The user's mpv: its version, and how its configuration has it draw.

#include "install/configuration.h"

namespace upshade {

struct PlayerSetup {
    /// Nothing if mpv was not found or does not say.
    std::optional<MpvVersion> version;
    /// The first choices of the configuration; empty where it leaves them to mpv.
    std::string vo;
    std::string api;
    /// The GPU's name, or the start of it.
    std::string device;
    /// Whether mpv tries Vulkan first when the choice is left to it.
    bool prefers_vulkan = false;
    /// What leaves it without compute shaders, such as "vo=libmpv". Empty if it has them.
    std::string without_compute;

    /// Whether it runs a shader that has a PARAM. True if that is not known.
    bool takes_parameters() const;
};

PlayerSetup examine_player(const Configuration& settings);

/// What keeps our shaders from running or spoils their picture, at the start or later.
finding::Findings harmful_settings(const Configuration& settings, bool has_luma_model);

} // namespace upshade
