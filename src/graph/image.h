#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace upshade {

/// A picture or a feature map: planar floats, indexed by channel, row and column.
struct Image {
    int channels = 0;
    int width = 0;
    int height = 0;
    std::vector<float> values;

    Image() = default;
    Image(int channel_count, int columns, int rows)
        : channels(channel_count), width(columns), height(rows), values(area() * channels) {}

    bool operator==(const Image&) const = default;

    std::size_t area() const { return static_cast<std::size_t>(width) * height; }
    float& at(int c, int y, int x) { return values[c * area() + std::size_t(y) * width + x]; }
    const float& at(int c, int y, int x) const {
        return values[c * area() + std::size_t(y) * width + x];
    }
    std::span<float> plane(int c) { return {values.data() + c * area(), area()}; }
    std::span<const float> plane(int c) const { return {values.data() + c * area(), area()}; }
};

Image crop(const Image& image, int left, int top, int width, int height);
Image channels_of(const Image& image, int first, int count);
/// The channels of both, which have one size.
Image joined(Image first, const Image& second);
void paste(const Image& part, Image& into, int left, int top);

/// The whole factor by which `picture` has grown. Anything else is an Error.
int scale_between(const Image& picture, const Image& enlarged);

/// In dB, of two pictures of one shape, both clamped to 0..1. Infinite if they are equal; a NaN in
/// either counts as the largest possible error.
double psnr(const Image& a, const Image& b);

} // namespace upshade
