#include "picture/recombine.h"

#include "graph/colour.h"
#include "graph/resampler.h"

#include <algorithm>
#include <functional>

namespace upshade {

Image recombine(const Image& picture, Image enlarged) {
    const bool coloured = picture.channels >= 3;
    if (!coloured && enlarged.channels >= 3)
        enlarged = with_channels(enlarged, 1);
    if (enlarged.channels == picture.channels)
        return enlarged;

    // Chroma is what is left of R, G and B without luma, so that is what Lanczos3 gets.
    const bool lacks_chroma = coloured && enlarged.channels == 1;
    const Image luma = lacks_chroma ? with_channels(picture, 1) : Image();
    const Resampler filter = lanczos3(scale_between(picture, enlarged));
    Image result(picture.channels, enlarged.width, enlarged.height);
    for (int c = 0; c < picture.channels; ++c) {
        const bool needs_luma = lacks_chroma && c < 3;
        if (!needs_luma && c < enlarged.channels) {
            std::ranges::copy(enlarged.plane(c), result.plane(c).begin());
            continue;
        }
        Image plane(1, picture.width, picture.height);
        std::ranges::copy(picture.plane(c), plane.values.begin());
        if (needs_luma)
            std::ranges::transform(plane.values, luma.values, plane.values.begin(), std::minus{});
        plane = enlarge(plane, filter);
        if (needs_luma)
            std::ranges::transform(plane.values, enlarged.values, plane.values.begin(),
                                   std::plus{});
        std::ranges::copy(plane.values, result.plane(c).begin());
    }
    return result;
}

Enlarger for_any_picture(Enlarger enlarger) {
    enlarger.run = [run = enlarger.run, channels = enlarger.channels](const Image& picture) {
        return recombine(picture, run(with_channels(picture, channels)));
    };
    enlarger.overlap = std::max(enlarger.overlap, lanczos3(1).radius());
    return enlarger;
}

} // namespace upshade
