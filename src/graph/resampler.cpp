#include "graph/resampler.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>

namespace upshade {
namespace {

/// Samples `weight(distance)`, which is zero from `radius` on.
std::vector<std::vector<float>> sample(int scale, int radius, Alignment alignment,
                                       const std::function<double(double)>& weight) {
    std::vector<std::vector<float>> taps;
    for (int phase = 0; phase < scale; ++phase) {
        const double centre = alignment == Alignment::centred ? (phase + 0.5) / scale - 0.5
                                                              : static_cast<double>(phase) / scale;
        std::vector<double> row;
        for (int d = -radius; d <= radius; ++d) {
            const double distance = std::abs(d - centre);
            const bool whole = distance > 0 && distance == std::floor(distance);
            row.push_back(distance < radius && !whole ? weight(distance) : 0);
        }
        const double sum = std::accumulate(row.begin(), row.end(), 0.0);
        taps.emplace_back();
        for (const double tap : row)
            taps.back().push_back(static_cast<float>(tap / sum));
    }
    return taps;
}

Image transposed(const Image& image) {
    Image result(image.channels, image.height, image.width);
    for (int c = 0; c < image.channels; ++c)
        for (int y = 0; y < image.height; ++y) {
            const float* row = &image.at(c, y, 0);
            float* column = &result.at(c, 0, y);
            for (std::ptrdiff_t x = 0; x < image.width; ++x)
                column[x * image.height] = row[x];
        }
    return result;
}

/// Weighs whole rows, which vectorises.
Image heightened(const Image& image, const Resampler& resampler) {
    Image result(image.channels, image.width, image.height * resampler.scale());
    for (int c = 0; c < image.channels; ++c)
        for (int y = 0; y < result.height; ++y) {
            float* sums = &result.at(c, y, 0);
            float weight = 0;
            int row = y / resampler.scale() - resampler.radius();
            for (const float tap : resampler.taps[y % resampler.scale()]) {
                const int inside = std::clamp(row, 0, image.height - 1);
                if (inside == row || !resampler.renormalise) {
                    const float* values = &image.at(c, inside, 0);
                    for (int x = 0; x < image.width; ++x)
                        sums[x] += tap * values[x];
                    weight += tap;
                }
                ++row;
            }
            for (int x = 0; resampler.renormalise && x < image.width; ++x)
                sums[x] /= weight;
        }
    return result;
}

} // namespace

bool Resampler::is_nearest() const {
    return !renormalise && taps == nearest(scale()).taps;
}

bool Resampler::is_bilinear() const {
    return !renormalise && taps == bilinear(scale()).taps;
}

Resampler nearest(int scale) {
    return {"nearest", std::vector<std::vector<float>>(scale, {1.0F})};
}

Resampler bilinear(int scale, Alignment alignment) {
    return {"bilinear", sample(scale, 1, alignment, [](double x) { return 1 - x; })};
}

Resampler bicubic(int scale, float a, Alignment alignment) {
    return {"bicubic", sample(scale, 2, alignment, [a](double x) {
                return x < 1 ? ((a + 2.0) * x - (a + 3.0)) * x * x + 1
                             : a * (((x - 5) * x + 8) * x - 4);
            })};
}

Resampler lanczos3(int scale) {
    const auto weight = [](double x) {
        const double angle = x * std::numbers::pi;
        return x == 0 ? 1 : 3 * std::sin(angle) * std::sin(angle / 3) / (angle * angle);
    };
    return {"lanczos3", sample(scale, 3, Alignment::centred, weight), true};
}

Image enlarge(const Image& image, const Resampler& resampler) {
    return heightened(transposed(heightened(transposed(image), resampler)), resampler);
}

} // namespace upshade
