#pragma once

#include "core/progress.h"
#include "graph/image.h"
#include "machine/math.h"
#include "machine/profile.h"
#include "machine/target.h"
#include "machine/tuning.h"

#include <vector>

namespace upshade {

struct CompileOptions {
    Math math = Math::fp16;
    std::optional<MatrixShape> shape;
    /// Shapes that the GPU has too. One of them is taken if it is estimated to be faster.
    std::vector<MatrixShape> other_shapes;
    int subgroup = 32;
    std::optional<int> shared_kib;
    /// Without one, a device's own, or else `any`.
    const GpuProfile* gpu = nullptr;
    /// Of the one GPU that the shader is for, if that is known.
    int cores = 0;
    /// Grey or RGB pictures for int8 calibration; synthetic ones if there are none.
    std::vector<Image> calibration;
    std::optional<double> min_psnr;
    /// Whether the network is left out in calm areas, if that is accurate enough and faster.
    bool skip = true;
    Tuning tuning;
    /// For tests and tools. It asks for streams.
    StreamShape stream;
    /// mpv runs the shader when the window is more than this many times the video's size, or
    /// always if there is no value.
    std::optional<double> when = 1.3;
    /// Unless the user gave that ratio, a network that has its own condition keeps it.
    bool when_given = false;
    /// For Magpie: what the effect's files are called, and where its slider starts.
    std::string effect_name = "effect";
    double strength = 1;
    Progress progress = ignore_progress;
};

} // namespace upshade
