#pragma once

// For --vulkan: the lines that switch mpv to Vulkan, and what that does to the user's settings.

#include "install/selection.h"

namespace upshade {

class VulkanSwitch {
public:
    /// Tries it on the user's mpv, in a window. `device` is as for `examine`.
    VulkanSwitch(const Configuration& configuration, const Situation& before,
                 const std::string& device);

    /// What to choose shaders for: as before, unless mpv can be switched.
    const Situation& situation() const { return after_ ? *after_ : before_; }

    /// Adds the lines if one of its shaders needs them. Gives what there is to say.
    finding::Findings apply_to(Installation& installation) const;

private:
    const Configuration& configuration_;
    Situation before_;
    std::optional<Situation> after_;
    std::vector<std::string> lines_;
    std::optional<std::string> failure_;
};

/// The settings that work only with another API, and the profiles and keys that choose one.
std::vector<finding::Any> conflicts_with_vulkan(const Configuration& configuration);

} // namespace upshade
