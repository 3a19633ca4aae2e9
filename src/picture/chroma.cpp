#include "picture/chroma.h"

#include "graph/cpu_enlarger.h"

#include <cmath>

namespace upshade {

Image chroma_of(const Image& picture) {
    return channels_of(convert(from_rgb(Colour::ycbcr), with_channels(picture, 3)), 1, 2);
}

Image in_rgb(const Image& luma, const Image& chroma) {
    return convert(to_rgb(Colour::ycbcr), joined(luma, chroma));
}

Subsampled subsampled(const Image& picture, Halving halving) {
    const Siting siting = halving == Halving::box ? Siting::centre : Siting::left;
    Image luma = with_channels(picture, 1);
    for (float& value : luma.values)
        value = std::round(value * 255) / 255;
    return {luma, halve(chroma_of(picture), halving, siting == Siting::left ? -0.5 : 0), siting};
}

Image chroma_input(const Subsampled& planes, int scale) {
    const int width = planes.chroma.width * 2 / scale;
    const int height = planes.chroma.height * 2 / scale;
    const double step = scale;
    Image luma = resampled(planes.luma, box_filter(), {width, 0, step}, {height, 0, step});
    if (scale == 2)
        return joined(std::move(luma), planes.chroma);
    return joined(std::move(luma),
                  resampled(planes.chroma, triangle_filter(), {width, planes.across().start, 0.5},
                            {height, 0, 0.5}));
}

Image restore_chroma(const Subsampled& planes) {
    return resampled(planes.chroma, lanczos3_filter(), planes.across(), planes.down());
}

Image restore_chroma(const Subsampled& planes, const Network& network, const Progress& progress) {
    const int scale = network.output_stage().scale;
    return on_luma_grid(evaluate(network, chroma_input(planes, scale), progress), planes, scale);
}

Image on_luma_grid(const Image& result, const Subsampled& planes, int scale) {
    const int width = planes.luma.width;
    const int height = planes.luma.height;
    // A network that doubles chroma knows nothing of its siting.
    const double shift = scale == 2 ? 2 * planes.across().start : 0;
    return shift == 0 ? crop(result, 0, 0, width, height)
                      : resampled(result, lanczos3_filter(), {width, shift}, {height});
}

} // namespace upshade
