#pragma once

// For --fps: the best model that each size of video leaves time for.

#include "hook/user_shader.h"
#include "install/installation.h"

#include <array>
#include <functional>
#include <span>

namespace upshade {

inline constexpr std::array<hook::Size, 4> common_videos{
    {{854, 480}, {1280, 720}, {1920, 1080}, {2560, 1440}}};
inline constexpr std::array<hook::Size, 2> common_screens{{{1920, 1080}, {3840, 2160}}};

/// Of one frame.
struct FrameCost {
    double ms = 0;
    double bytes = 0;

    FrameCost operator+(FrameCost other) const { return {ms + other.ms, bytes + other.bytes}; }
    bool within(FrameCost budget) const { return ms <= budget.ms && bytes <= budget.bytes; }
};

/// Half of a frame's time and of the video memory. mpv and the desktop need the rest.
FrameCost budget_for(double fps, int memory_mib);

struct Contender {
    InstalledShader shader;
    /// Called at most once for a size.
    std::function<FrameCost(hook::Size)> measure;
};

struct Rung {
    hook::Size video;
    /// Indices of the contenders that enlarge it, in turn: none, one or two.
    std::vector<std::size_t> models;
    /// Theirs together or, if none fits, that of the last contender.
    FrameCost cost;
    /// Whether the screen is large enough for the first to run.
    bool needed = false;
};

/// Contenders come best first. Where the screen calls for a second enlargement, any two that fit
/// are better than one. Throws an Error unless all enlarge the same planes.
std::vector<Rung> climb(const std::vector<Contender>& contenders, FrameCost budget,
                        hook::Size screen, std::span<const hook::Size> videos = common_videos);

/// Adds the ladder as a choice: copies of the shaders, whose own conditions pick among them by the
/// video's size, so that mpv needs no script for it.
void add_ladder(Installation& installation, const std::vector<Contender>& contenders,
                const std::vector<Rung>& rungs);

} // namespace upshade
