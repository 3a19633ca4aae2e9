#pragma once

// Everything that touches the GPU's driver runs in a child process, which may crash or hang.

#include "gpu/device.h"
#include "graph/network.h"
#include "hook/user_shader.h"
#include "system/process.h"

#include <cstdint>
#include <string>
#include <vector>

namespace upshade {

struct TrialResult {
    double median_ms = 0;
    /// Nothing for a ready-made shader, whose network is not at hand.
    std::optional<double> psnr_db;
    /// Empty if the shader ran and matched the CPU.
    std::string failure;
    std::int64_t intermediate_bytes = 0;
    /// For a model that is itself a shader: the time of that shader as it is.
    std::optional<double> original_ms;
};

/// When a child is killed.
using Deadline = std::chrono::steady_clock::time_point;

/// Some drivers take minutes to compile a large model.
Deadline patient_deadline();

/// Failure::missing if there is none.
std::vector<DeviceInfo> probe_devices();

/// What a child that ran `devices --json` found.
std::vector<DeviceInfo> read_devices(const ProcessResult& child);

/// The device whose name is, or else starts with, the one that mpv's configuration gives.
const DeviceInfo* configured_device(const std::vector<DeviceInfo>& devices, std::string_view name);

/// The one that mpv takes: the configured one, or else the first of the best kind, even if another
/// has more modes.
const DeviceInfo& device_of_mpv(const std::vector<DeviceInfo>& devices,
                                std::string_view configured);

/// The size of the video that a trial times.
hook::Size trial_size(const DeviceInfo& device);

/// `model_arguments` are the model's options and then the model, as `bench` takes them.
TrialResult run_trial(const DeviceInfo& device, Math math,
                      const std::vector<std::string>& model_arguments);

/// Times a finished shader. Its pixels are not looked at.
TrialResult time_shader(const DeviceInfo& device, std::string_view shader, hook::Size video,
                        Deadline deadline = patient_deadline());

/// Holds a finished shader against its network on the CPU. It is not timed.
TrialResult compare_shader(const DeviceInfo& device, std::string_view shader,
                           const Network& network, double least_db, Deadline deadline);

/// As time_shader at the trial's size, and fails a shader whose result is not the picture.
TrialResult try_shader(const DeviceInfo& device, std::string_view shader);

/// What a child that ran `bench --json` on one shader found.
TrialResult read_trial(const ProcessResult& bench);

} // namespace upshade
