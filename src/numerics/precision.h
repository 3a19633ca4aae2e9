#pragma once

// The one check that a shader is accurate enough, and the search for the fastest that is.

#include "numerics/accuracy.h"
#include "numerics/simulation.h"

#include <optional>

namespace upshade {

struct PrecisionOptions {
    /// For the layers that are not in int8.
    Arithmetic arithmetic = Arithmetic::fp16;
    bool int8 = false;
    std::optional<bool> float_sums;
    std::vector<Image> calibration;
    /// On average. The thresholds for hard pictures and for the worst pixel fall with it.
    double min_psnr = 0;
    /// As for `lower`.
    int most_inputs = 0;
    /// Whether the kernels obey Convolution::signs.
    bool signed_inputs = false;
    /// Layers of up to so many weights take Winograd's products, unless they need more careful
    /// sums.
    int most_winograd_weights = 0;
    /// The same for Convolution::two_sums.
    int most_two_sum_weights = 0;
    /// As in Program.
    int products_per_rounding = 1;

    bool operator==(const PrecisionOptions&) const = default;
};

struct Precision {
    Accuracy accuracy;
    /// int8 modes: the share of the multiply-accumulates that run in int8.
    std::optional<double> int8_share;
    /// The layers that could have run in int8, and stay in fp16 for accuracy's sake.
    int returned_layers = 0;
    /// fp16 was asked for, and only fp32 arithmetic is accurate enough.
    bool returned_to_fp32 = false;
    /// The hard pictures that `accuracy` leaves out, because the network itself is unstable on
    /// them.
    int unstable_pictures = 0;
    /// The lowest among those.
    double unstable_psnr = 0;
};

std::string to_string(const Precision& precision);

struct ProvenProgram {
    Program program;
    Int8Layers int8;
    Precision precision;
    /// As in Overrides.
    int arrangement = 0;
};

/// The fastest program that is accurate enough, with some to spare. Throws if even the most
/// careful one is not, and names the layer.
ProvenProgram prove_precision(const Network& network, const PrecisionOptions& options,
                              const Progress& progress);

} // namespace upshade
