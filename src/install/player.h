#pragma once

// The user's mpv: its version, and how its configuration has it draw.

#include "install/configuration.h"

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upshade {

struct MpvVersion {
    int major = 0;
    int minor = 0;

    auto operator<=>(const MpvVersion&) const = default;
};

/// From what `mpv --version` prints.
std::optional<MpvVersion> parse_mpv_version(std::string_view text);
std::string to_string(MpvVersion version);

struct Player {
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
    /// Settings that would keep a shader from working.
    std::vector<std::string> warnings;
};

Player examine_player(const Configuration& settings);

} // namespace upshade
