#include "picture/halving.h"

#include "graph/resampler.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

Filter filter_of(Halving halving) {
    return halving == Halving::box        ? box_filter()
           : halving == Halving::bilinear ? triangle_filter()
           : halving == Halving::bicubic  ? cubic_filter(-0.5F)
                                          : lanczos3_filter();
}

} // namespace

Image halve(const Image& picture, Halving halving, double shift) {
    Image halved = resampled(picture, filter_of(halving), {(picture.width + 1) / 2, shift, 2},
                             {(picture.height + 1) / 2, 0, 2});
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
