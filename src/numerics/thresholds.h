#pragma once

// How accurate a shader has to be, and how far beyond that the search goes: users have other
// pictures than the test set, with far more pixels.

#include "numerics/accuracy.h"

#include <optional>

namespace upshade {

struct Thresholds {
    /// A shader that misses it is refused.
    Accuracy required;
    /// What is aimed at before any layer is in int8, and after.
    Accuracy float_goal;
    Accuracy int8_goal;
};

/// `min_psnr` is for the mean, and the other thresholds fall with it.
Thresholds thresholds_for(bool int8, bool half_products, double min_psnr);

/// The goal where even the most careful shader misses it: a shader that is as good will do.
/// Nothing if that one is too near the required accuracy to take any chance.
std::optional<Accuracy> attainable(const Thresholds& thresholds, const Accuracy& most_careful);

} // namespace upshade
