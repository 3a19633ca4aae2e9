#pragma once

// Which math mode to install, for this mpv on this GPU.

#include "install/player.h"

#include <optional>
#include <string>
#include <vector>

namespace upshade {

/// The user's player and GPU.
struct Situation {
    PlayerSetup player;
    /// Nothing if there is no GPU to run shaders on.
    std::optional<DeviceInfo> device;
    /// Why there is none.
    std::string without_device;
    finding::Findings findings;
    /// Whether mpv draws with Vulkan only if install switches it.
    bool needs_switch = false;
};

/// The device is the one that `wanted` names, or else the one that mpv takes.
Situation examine(const Configuration& configuration, const std::string& wanted = "");

/// The one whose name is, or else starts with, the configured one. Otherwise the first of the best
/// kind, even if another has more modes.
const DeviceInfo& device_of_mpv(const std::vector<DeviceInfo>& devices,
                                std::string_view configured);

bool draws_with_vulkan(const Situation& situation);

/// A smaller gain is not worth a change of the graphics API.
constexpr double least_gain_on_vulkan = 1.05;

Equipment equipment_of(const Situation& situation);

Obstacle obstacle_to(const Situation& situation, Math math);

/// The same for a shader that is installed. Direct3D and OpenGL run fp16 on a GPU without halves.
Obstacle obstacle_to_installed(const Situation& situation, Math math);

struct ModeResult {
    Math math = Math::fp16;
    Obstacle obstacle = Obstacle::none;
    /// For each mode that is worth a benchmark, also where only the graphics API is in the way.
    std::optional<tune::Candidate> candidate;

    bool is_correct() const { return candidate && candidate->benchmark.succeeded(); }
    bool is_usable() const { return obstacle == Obstacle::none && is_correct(); }
};

/// Every mode that might serve, or the one that is `wanted`. Throws an Error if the configuration
/// rules that one out. The candidates have only their modes yet.
std::vector<ModeResult> modes_to_benchmark(const Situation& situation, std::optional<Math> wanted);

struct ModeSelection {
    enum class Reason { as_asked, fastest, fastest_last_time, no_gpu, none_succeeded };

    Math math = Math::fp16;
    Reason reason = Reason::as_asked;
    /// As in TuningResult.
    int modes_compared = 0;
    /// It has no model's name yet.
    std::optional<finding::ModeObstructed> obstructed;
    /// How many times as fast the best mode is, if only the graphics API is in its way.
    double gain_on_vulkan = 1;
};

/// `earlier` is what was installed for this model on this GPU, or null. Throws an Error if what mpv
/// would run is known to fail.
ModeSelection select_mode(const Situation& situation, std::optional<Math> wanted,
                          const std::vector<ModeResult>& results, const InstalledShader* earlier);

} // namespace upshade
