#include "graph/reshape.h"

namespace upshade {
namespace {

/// Pairs each value of the image with many channels with its place in the large one.
template <typename Deep, typename Large, typename Visit>
void each_shuffled_value(Deep& deep, Large& large, int factor, Visit visit) {
    for (int c = 0; c < deep.channels; ++c) {
        const int phase = c % (factor * factor);
        for (int y = 0; y < deep.height; ++y) {
            auto* row = &deep.at(c, y, 0);
            auto* spread =
                &large.at(c / (factor * factor), y * factor + phase / factor, phase % factor);
            for (int x = 0; x < deep.width; ++x)
                visit(row[x], spread[x * factor]);
        }
    }
}

} // namespace

Image extended(const Image& picture, const Extend& how) {
    const Extent size = Extent::of_blocks(how.block, how.margin, how.block);
    Image result(picture.channels, size.of(picture.width), size.of(picture.height));
    for (int y = 0; y < result.height; ++y)
        for (int x = 0; x < result.width; ++x) {
            const auto row =
                padded_position(y - how.margin * how.block, picture.height, how.border);
            const auto column =
                padded_position(x - how.margin * how.block, picture.width, how.border);
            for (int c = 0; row && column && c < picture.channels; ++c)
                result.at(c, y, x) = picture.at(c, *row, *column);
        }
    return result;
}

Image unshuffled(const Image& image, int factor) {
    Image result(image.channels * factor * factor, image.width / factor, image.height / factor);
    each_shuffled_value(result, image, factor, [](float& to, float from) { to = from; });
    return result;
}

Image shuffled(const Image& image, int factor) {
    Image result(image.channels / (factor * factor), image.width * factor, image.height * factor);
    each_shuffled_value(image, result, factor, [](float from, float& to) { to = from; });
    return result;
}

} // namespace upshade
