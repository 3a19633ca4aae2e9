#include "graph/resampler.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace upshade {
namespace {

std::vector<std::vector<float>> sample(int scale, Alignment alignment, const Filter& filter) {
    const auto radius = static_cast<int>(filter.radius);
    std::vector<std::vector<float>> taps;
    for (int phase = 0; phase < scale; ++phase) {
        const double centre = alignment == Alignment::centred ? (phase + 0.5) / scale - 0.5
                                                              : static_cast<double>(phase) / scale;
        std::vector<double> row;
        for (int d = -radius; d <= radius; ++d) {
            const double distance = std::abs(d - centre);
            const bool whole = distance > 0 && distance == std::floor(distance);
            row.push_back(distance < radius && !whole ? filter.weight(distance) : 0);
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

Image with_rows(const Image& image, const Filter& filter, Spacing rows) {
    Image result(image.channels, image.width, rows.count);
    const double widening = std::max(rows.step, 1.0);
    const double reach = filter.radius * widening;
    for (int y = 0; y < result.height; ++y) {
        const double centre = rows.start + (y + 0.5) * rows.step - 0.5;
        const int first = static_cast<int>(std::floor(centre - reach)) + 1;
        std::vector<double> taps;
        for (int row = first; row < centre + reach; ++row)
            taps.push_back(filter.weight(std::abs(row - centre) / widening));
        const double sum = std::reduce(taps.begin(), taps.end());
        for (int c = 0; c < image.channels; ++c)
            for (int tap = 0; tap < std::ssize(taps); ++tap) {
                const auto weight = static_cast<float>(taps[tap] / sum);
                const float* values = &image.at(c, std::clamp(first + tap, 0, image.height - 1), 0);
                float* sums = &result.at(c, y, 0);
                for (int x = 0; x < image.width; ++x)
                    sums[x] += weight * values[x];
            }
    }
    return result;
}

} // namespace

Filter box_filter() {
    return {0.5, [](double) { return 1.0; }};
}

Filter triangle_filter() {
    return {1, [](double x) { return 1 - x; }};
}

Filter cubic_filter(float a) {
    return {2, [a](double x) {
                return x < 1 ? ((a + 2.0) * x - (a + 3.0)) * x * x + 1
                             : a * (((x - 5) * x + 8) * x - 4);
            }};
}

Filter lanczos3_filter() {
    return {3, [](double x) {
                const double angle = x * std::numbers::pi;
                return x == 0 ? 1 : 3 * std::sin(angle) * std::sin(angle / 3) / (angle * angle);
            }};
}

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
    return {"bilinear", sample(scale, alignment, triangle_filter())};
}

Resampler bicubic(int scale, float a, Alignment alignment) {
    return {"bicubic", sample(scale, alignment, cubic_filter(a))};
}

Resampler lanczos3(int scale) {
    return {"lanczos3", sample(scale, Alignment::centred, lanczos3_filter()), true};
}

Image resampled(const Image& image, const Filter& filter, Spacing across, Spacing down) {
    return with_rows(transposed(with_rows(transposed(image), filter, across)), filter, down);
}

Image enlarge(const Image& image, const Resampler& resampler) {
    return heightened(transposed(heightened(transposed(image), resampler)), resampler);
}

} // namespace upshade
