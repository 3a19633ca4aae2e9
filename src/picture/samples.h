#pragma once

#include "graph/image.h"

#include <cstdint>
#include <vector>

namespace upshade {

/// A picture as a PNG holds it, in a quarter of an Image's memory: 8 bits, channels interleaved.
struct Samples {
    int channels = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> values;

    Samples() = default;
    Samples(int channel_count, int columns, int rows)
        : channels(channel_count), width(columns), height(rows),
          values(std::size_t{1} * width * height * channels) {}
};

/// Clamps to 0..1 and rounds. NaN becomes 0.
void paste(const Image& part, Samples& into, int left, int top);

} // namespace upshade
