#pragma once

// Runs mpv user shaders as mpv 0.41 does on Vulkan, in a window twice the input's size:
//
//     const auto gpu = open_gpu();
//     const auto shader = gpu->load(text);
//     const Image result = shader->run(picture);

#include "gpu/device.h"
#include "picture/chroma.h"

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace upshade {

/// GPU time in milliseconds: the median, and the 10th and 90th percentiles.
struct GpuTime {
    double median = 0;
    double low = 0;
    double high = 0;
};

struct PassTiming {
    std::string name;
    GpuTime time;
};

struct Timing {
    /// The sums of the passes' figures.
    GpuTime frame;
    std::vector<PassTiming> passes;
    /// The median for each frame after the first. All other figures are the first's.
    std::vector<double> others_ms;
    int frames = 0;
    /// By the host's clock, so with the cost of submitting the passes.
    double wall_ms = 0;
    /// Loading, compiling and running once. Cold only if the shader has not run before.
    double first_frame_ms = 0;
    /// Every pass's output but the result.
    std::int64_t intermediate_bytes = 0;
};

/// How long frames run before they are timed, and while they are.
struct TimingSpans {
    /// An idle GPU takes some tenths of a second of steady work to reach its full clock.
    double warm_up_ms = 600;
    double measuring_ms = 200;
};

/// Running is an Error if libplacebo reports one, or if no pass changes the picture.
class GpuShader {
public:
    virtual ~GpuShader() = default;

    /// 1 if the shader works on luma alone, otherwise 3.
    virtual int channels() const = 0;

    /// Whether it works on chroma alone.
    virtual bool makes_chroma() const = 0;

    /// The result has the picture's channels (see recombine). The alpha of RGBA goes through a
    /// shader that hooks RGB. A texel that a pass leaves unwritten is NaN. A shader that makes
    /// chroma gives U and V, restored from the subsampled picture.
    virtual Image run(const Image& picture) = 0;

    /// U and V at luma's size, after its passes at LUMA, CHROMA and NATIVE. Lanczos3 makes up for
    /// the size and the shift that they leave.
    virtual Image restore_chroma(const Subsampled& planes) = 0;

    /// Times the first of these frames, which have one size, for `spans`, and each other briefly.
    virtual Timing time(std::span<const Image> frames, TimingSpans spans = {}) = 0;
};

class Gpu {
public:
    virtual ~Gpu() = default;

    virtual const DeviceInfo& info() const = 0;

    /// The shader must be destroyed before this Gpu. Its passes are compiled when they first run.
    /// Failure::missing if one needs more shared memory or threads than the device has.
    virtual std::unique_ptr<GpuShader> load(std::string_view text) = 0;
};

/// Failure::missing if there is no Vulkan device, or upshade was built without libplacebo.
std::vector<DeviceInfo> list_devices();

/// See choose_device and list_devices.
std::unique_ptr<Gpu> open_gpu(std::string_view wanted = "");

/// Whether drivers keep compiled shaders on disk, for this process and its children. The first call
/// counts, unless the user has set the drivers' variables. Call before open_gpu.
void use_driver_caches(bool use);

} // namespace upshade
