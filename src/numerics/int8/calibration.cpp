#include "numerics/int8/calibration.h"

#include "core/vector_math.h"

#include <algorithm>

namespace upshade {

std::vector<Clip> channel_ranges(std::span<const Image> samples, Clip bound) {
    std::vector<Clip> ranges(samples.front().channels, Clip{0, 0});
    float widest = 0;
    for (int c = 0; c < std::ssize(ranges); ++c) {
        for (const Image& sample : samples) {
            const auto [low, high] = range_with_zero(sample.plane(c));
            ranges[c] = {std::min(ranges[c].low, low), std::max(ranges[c].high, high)};
        }
        widest = std::max(widest, ranges[c].high - ranges[c].low);
    }
    // Saturation is a visible error and a coarser step is not, so ranges reach past what was seen,
    // most of all in channels that the samples hardly woke.
    for (Clip& range : ranges) {
        const float spare = std::max(0.1F * (range.high - range.low), widest > 0 ? widest / 32 : 1);
        range = {std::min(std::max(range.low - spare, bound.low), 0.0F),
                 std::max(std::min(range.high + spare, bound.high), 1e-6F)};
    }
    return ranges;
}

} // namespace upshade
