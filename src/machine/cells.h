#pragma once

// Shaders move data in cells of 16 bytes: 8 halves, 16 signed bytes or 4 floats. They compute in
// quads of 4 channels.

#include "graph/arithmetic.h"

#include <array>
#include <cstdint>

namespace upshade {

struct Size {
    int width = 0;
    int height = 0;

    int area() const { return width * height; }
    Size grown(int by) const { return {width + 2 * by, height + 2 * by}; }
    bool operator==(const Size&) const = default;
};

/// The video that plans are made for, and that figures are given for.
constexpr Size usual_frame{1920, 1080};

using Cell = std::array<std::uint32_t, 4>;
constexpr int cell_bytes = sizeof(Cell);

constexpr int channels_per_cell(Number number) {
    return cell_bytes / static_cast<int>(number);
}

/// Between passes, feature maps lie in planes of half a cell a pixel: one rgba16f texel.
constexpr int plane_bytes = cell_bytes / 2;

/// Matrix units give no int8 results, so two matrices of halves are merged into one of byte pairs.
constexpr int result_matrices(Number storage) {
    return storage == Number::half ? 1 : 2;
}

constexpr int divide_up(int value, int divisor) {
    return (value + divisor - 1) / divisor;
}

constexpr int quads_of(int channels) {
    return divide_up(channels, 4);
}

} // namespace upshade
