#include "picture/halving.h"

#include "graph/resampler.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

/// Halves the rows and turns them into columns. A filter that is widened against aliasing has the
/// taps that double a picture, with input and output exchanged.
Image halve_and_transpose(const Image& image, const Resampler& doubling) {
    Image result(image.channels, image.height, image.width / 2);
    const int radius = doubling.radius();
    for (int c = 0; c < image.channels; ++c)
        for (int y = 0; y < image.height; ++y)
            for (int x = 0; x < result.height; ++x)
                for (int phase = 0; phase < 2; ++phase)
                    for (int d = -radius; d <= radius; ++d)
                        result.at(c, x, y) +=
                            doubling.taps[phase][radius + d] / 2 *
                            image.at(c, y, std::clamp(2 * (x - d) + phase, 0, image.width - 1));
    return result;
}

} // namespace

Image halve(const Image& picture, Halving halving) {
    const Resampler doubling = halving == Halving::box       ? nearest(2)
                               : halving == Halving::bicubic ? bicubic(2, -0.5F)
                                                             : lanczos3(2);
    Image halved = halve_and_transpose(halve_and_transpose(picture, doubling), doubling);
    for (float& value : halved.values) {
        float steps = std::clamp(value, 0.0F, 1.0F) * 255;
        // A quarter of its means lie halfway between two steps. They must reach the rounding
        // exactly, and go to the even step, or the picture would brighten.
        if (halving == Halving::box)
            steps = std::round(steps * 4) / 4;
        value = std::nearbyint(steps) / 255;
    }
    return halved;
}

} // namespace upshade
