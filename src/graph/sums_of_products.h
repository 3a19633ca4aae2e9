#pragma once

// The inner loops of `convolve`, for each instruction set.

#include "graph/convolve.h"

namespace upshade {

/// One product: how far its value lies from the corner of the window, and its weight from the
/// output's first.
struct Tap {
    std::ptrdiff_t value;
    std::ptrdiff_t weight;
};

constexpr int most_lanes = 16;

/// Gives each value of `result` the total of `sums` and its bias. Up to `most_lanes` values are
/// read past the last plane of `padded`.
void sums_of_products(const Image& padded, const Conv& conv, std::span<const std::vector<Tap>> sums,
                      const Convolving& how, Image& result);

} // namespace upshade
