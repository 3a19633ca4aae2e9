#pragma once

// What the GPU makes of finished shaders. Everything that touches its driver runs in a child
// process, which may crash or hang.

#include "gpu/device.h"
#include "hook/user_shader.h"
#include "system/process.h"

#include <cstdint>
#include <string>
#include <vector>

namespace upshade::tune {

struct Benchmark {
    /// On the worst frame, which is what has to fit.
    double median_ms = 0;
    /// Nothing unless the shader's result was compared with the right one.
    std::optional<double> psnr_db;
    /// What the compiler, the driver or the comparison objected to. Empty if nothing.
    std::string failure;
    std::int64_t intermediate_bytes = 0;
    /// Less if the shader skips calm areas.
    double typical_ms = 0;

    bool succeeded() const { return failure.empty(); }
    /// What shaders are ranked by.
    double overall_ms() const { return (median_ms + typical_ms) / 2; }
    /// By more than the noise of timing.
    bool is_faster_than(const Benchmark& other) const {
        return overall_ms() < 0.98 * other.overall_ms();
    }
};

/// When a child is killed.
using Deadline = std::chrono::steady_clock::time_point;

/// Some drivers take minutes to compile a large model.
constexpr std::chrono::minutes patience{5};

/// Why a child gave no result.
std::string failure_of(const ProcessResult& child);

/// Failure::missing if there is none.
std::vector<DeviceInfo> probe_devices();

/// What a child that ran `devices --json` found.
std::vector<DeviceInfo> read_devices(const ProcessResult& child);

/// The size of the video on which candidates are timed.
hook::Size benchmark_size(const DeviceInfo& device);

/// Nothing if the two have different shapes.
std::optional<double> psnr_between(const Image& first, const Image& second);

/// For a shader whose network is not at hand: whether its result looks like an enlargement.
bool resembles(const Image& result, const Image& picture);

} // namespace upshade::tune
