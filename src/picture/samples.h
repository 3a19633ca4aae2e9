#pragma once

#include "graph/image.h"

#include <cstdint>
#include <vector>

namespace upshade {

/// A picture as a PNG holds it, in a part of an Image's memory: channels interleaved, and each
/// sample 8 bits, or 16 with the high byte first.
struct Samples {
    int channels = 0;
    int width = 0;
    int height = 0;
    int depth = 8;
    std::vector<std::uint8_t> values;

    Samples() = default;
    Samples(int channel_count, int columns, int rows, int bits = 8)
        : channels(channel_count), width(columns), height(rows), depth(bits),
          values(row_bytes() * height) {}

    /// 1 or 3: the channels without alpha.
    int colours() const { return channels >= 3 ? 3 : 1; }
    std::size_t row_bytes() const { return std::size_t{1} * width * channels * depth / 8; }
};

/// Clamps to 0..1 and rounds. NaN becomes 0.
void paste(const Image& part, Samples& into, int left, int top);

/// Grey becomes three equal channels.
Samples in_colour(Samples picture);

} // namespace upshade
