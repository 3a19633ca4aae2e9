#include "picture/samples.h"

#include <algorithm>

namespace upshade {

void paste(const Image& part, Samples& into, int left, int top) {
    const std::size_t bytes = into.depth / 8;
    const std::size_t step = bytes * into.channels;
    const double white = (1 << into.depth) - 1;
    for (int y = 0; y < part.height; ++y)
        for (int c = 0; c < part.channels; ++c) {
            std::uint8_t* sample =
                &into.values[(top + y) * into.row_bytes() + left * step + c * bytes];
            for (const float value : std::span(&part.at(c, y, 0), part.width)) {
                const int level =
                    static_cast<int>(value > 0 ? std::min(value, 1.0F) * white + 0.5 : 0);
                sample[0] = level >> 8;
                sample[bytes - 1] = level & 0xFF;
                sample += step;
            }
        }
}

Samples in_colour(Samples picture) {
    if (picture.colours() == 3)
        return picture;
    Samples coloured(picture.channels + 2, picture.width, picture.height, picture.depth);
    const std::size_t bytes = picture.depth / 8;
    const std::size_t step = bytes * picture.channels;
    std::uint8_t* to = coloured.values.data();
    for (std::size_t at = 0; at < picture.values.size(); at += step)
        for (const std::size_t count : {bytes, bytes, step})
            to = std::copy_n(&picture.values[at], count, to);
    return coloured;
}

} // namespace upshade
