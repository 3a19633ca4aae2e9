#pragma once

// The one check that a shader is accurate enough, and the search for the fastest that is.

#include "core/progress.h"
#include "core/result.h"
#include "graph/rewrites/rewrites.h"
#include "numerics/accuracy.h"
#include "numerics/skipping.h"

#include <optional>

namespace upshade {

struct PrecisionOptions {
    /// For the layers that are not in int8.
    Number floats = Number::half;
    bool int8 = false;
    std::optional<bool> fp32_sums;
    std::vector<Image> calibration;
    /// On average. The thresholds for hard pictures and for the worst pixel fall with it.
    double min_psnr = 0;
    KernelLimits kernels;

    bool operator==(const PrecisionOptions&) const = default;
};

struct Precision {
    Accuracy accuracy;
    /// int8 modes: the share of the multiply-accumulates that run in int8.
    std::optional<double> int8_share;
    /// The layers that could have run in int8, and stay in fp16 for accuracy's sake.
    int returned_layers = 0;
    /// Where fp16 was asked for: the share of the multiply-accumulates that need fp32.
    double fp32_share = 0;
    /// The hard pictures that `accuracy` leaves out, because the network itself is unstable on
    /// them.
    int unstable_pictures = 0;
    /// The lowest among those.
    double unstable_psnr = 0;
    /// What skipping adds to `accuracy`'s errors, or why nothing is skipped.
    Result<SkippingError> skipping = refusal("--skip is off");
};

std::string to_string(const Precision& precision);

struct CheckedNumerics {
    Numerics numerics;
    Precision precision;
};

/// For a graph that is yet to be lowered: the fastest numerics that are accurate enough on the test
/// pictures, with some to spare. If even the most careful are not, the reason names the layer.
Result<CheckedNumerics> choose_numerics(const Graph& graph, const PrecisionOptions& options,
                                        const Progress& progress);

} // namespace upshade
