#pragma once

// Everything that touches the GPU's driver runs in a child process, which may crash or hang.

#include "base/process.h"
#include "gpu/device.h"

#include <string>
#include <vector>

namespace upshade {

struct Trial {
    double median_ms = 0;
    double psnr_db = 0;
    /// Empty if the shader ran and matched the CPU.
    std::string failure;
};

/// The device that `wanted` names, as for choose_device, or else the one that mpv takes: the first
/// of the best kind, even if another has more modes. Failure::missing if there is none.
DeviceInfo probe_device(const std::string& wanted);

/// The size of the video that a trial times.
std::string_view trial_size(const DeviceInfo& device);

/// `model_arguments` are the model's options and then the model, as `bench` takes them.
Trial run_trial(const DeviceInfo& device, Math math,
                const std::vector<std::string>& model_arguments);

/// What a child that ran `bench --json` on one shader found.
Trial read_trial(const ProcessResult& bench);

} // namespace upshade
