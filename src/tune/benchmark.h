#pragma once

// Timing and checking a finished shader. Everything that touches the GPU's driver runs in a child
// process, which may crash or hang.

#include "gpu/device.h"
#include "graph/network.h"
#include "hook/user_shader.h"
#include "system/process.h"

#include <cstdint>
#include <string>
#include <vector>

namespace upshade::tune {

struct Benchmark {
    double median_ms = 0;
    /// Nothing unless the shader was compared with its network on the CPU.
    std::optional<double> psnr_db;
    /// What the compiler, the driver or the comparison objected to. Empty if nothing.
    std::string failure;
    std::int64_t intermediate_bytes = 0;

    bool succeeded() const { return failure.empty(); }
    /// By more than the noise of timing.
    bool is_faster_than(const Benchmark& other) const { return median_ms < 0.98 * other.median_ms; }
};

/// When a child is killed.
using Deadline = std::chrono::steady_clock::time_point;

/// Some drivers take minutes to compile a large model.
Deadline patient_deadline();

/// Failure::missing if there is none.
std::vector<DeviceInfo> probe_devices();

/// What a child that ran `devices --json` found.
std::vector<DeviceInfo> read_devices(const ProcessResult& child);

/// The size of the video on which candidates are timed.
hook::Size benchmark_size(const DeviceInfo& device);

/// The shader's pixels are not looked at.
Benchmark time_shader(const DeviceInfo& device, std::string_view shader, hook::Size video,
                      Deadline deadline = patient_deadline());

/// Holds the shader against its network on the CPU. It is not timed.
Benchmark compare_shader(const DeviceInfo& device, std::string_view shader, const Network& network,
                         double least_db, Deadline deadline);

/// Times the shader that `compiled` was read from, and holds its result against that one's.
Benchmark benchmark_original(const DeviceInfo& device, std::string_view original,
                             std::string_view compiled, const Network& network);

/// For a shader whose network is not at hand: times it, and fails it unless its result resembles
/// the picture.
Benchmark benchmark_alone(const DeviceInfo& device, std::string_view shader);

/// What a child that ran `bench --json` on one shader found.
Benchmark read_benchmark(const ProcessResult& child);

} // namespace upshade::tune
