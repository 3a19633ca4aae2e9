#pragma once

// For --fps: the best model that each size of video leaves time for.

#include "tune/benchmark.h"

#include <array>
#include <functional>
#include <span>

namespace upshade::tune {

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

/// From the shader's benchmark, in proportion to the pixels.
FrameCost estimate_cost(const DeviceInfo& device, std::string_view shader,
                        const Benchmark& benchmark, hook::Size video);

struct TimedModel {
    std::string name;
    std::string shader;
    /// Called at most once for a size.
    std::function<FrameCost(hook::Size)> cost;
};

/// `measure_ms` gives its time for a size, and is not asked if the estimate is far over the budget.
TimedModel timed_on(const DeviceInfo& device, const std::string& name, const std::string& shader,
                    const Benchmark& benchmark, FrameCost budget,
                    const std::function<double(hook::Size)>& measure_ms);

struct SizeChoice {
    hook::Size video;
    /// Indices of the models that enlarge it, in turn: none, one or two.
    std::vector<std::size_t> models;
    /// Theirs together or, if none fits, that of the last model.
    FrameCost cost;
    /// Whether the screen is large enough for the first to run.
    bool needed = false;
    /// Whether the screen calls for more enlargements than fit.
    bool is_short_of_time = false;

    /// A little over, so that 720x576 counts as 480p and 1920x1088 as 1080p.
    std::int64_t most_pixels() const { return std::int64_t{video.width} * video.height * 21 / 20; }
};

/// Models come best first. Where the screen calls for a second enlargement, any two that fit are
/// better than one. Throws an Error unless all enlarge the same planes.
std::vector<SizeChoice> choose_by_size(const std::vector<TimedModel>& models, FrameCost budget,
                                       hook::Size screen,
                                       std::span<const hook::Size> videos = common_videos);

/// For each of `choices`, the best chroma model that fits into what it leaves of the budget.
std::vector<SizeChoice> choose_chroma(const std::vector<TimedModel>& models, FrameCost budget,
                                      const std::vector<SizeChoice>& choices);

/// A copy of a model's shader that runs only for some sizes.
struct SizedShader {
    std::size_t model = 0;
    /// Of the largest video that it is for.
    int height = 0;
    /// Whether it enlarges what another has enlarged.
    bool again = false;
    std::string text;
};

/// In this order the shaders' own conditions make the choices, so mpv needs no script for it.
std::vector<SizedShader> shaders_for(const std::vector<TimedModel>& models,
                                     const std::vector<SizeChoice>& choices);

} // namespace upshade::tune
