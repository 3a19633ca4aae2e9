#include "network/resampler.h"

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

/// Output position `index` along a line of `length` values that lie `stride` apart.
float resample_line(const float* line, std::size_t stride, int length, int index,
                    const Resampler& resampler) {
    const int first = index / resampler.scale() - resampler.radius();
    const auto& taps = resampler.taps[index % resampler.scale()];
    float sum = 0;
    float weight = 0;
    for (int t = 0; t < std::ssize(taps); ++t) {
        const int inside = std::clamp(first + t, 0, length - 1);
        if (resampler.renormalise && inside != first + t)
            continue;
        sum += taps[t] * line[inside * stride];
        weight += taps[t];
    }
    return resampler.renormalise ? sum / weight : sum;
}

} // namespace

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
    Image wide(1, image.width * resampler.scale(), image.height);
    Image result(image.channels, wide.width, image.height * resampler.scale());
    for (int c = 0; c < image.channels; ++c) {
        for (int y = 0; y < wide.height; ++y)
            for (int x = 0; x < wide.width; ++x)
                wide.at(0, y, x) = resample_line(&image.at(c, y, 0), 1, image.width, x, resampler);
        for (int y = 0; y < result.height; ++y)
            for (int x = 0; x < result.width; ++x)
                result.at(c, y, x) =
                    resample_line(&wide.at(0, 0, x), wide.width, wide.height, y, resampler);
    }
    return result;
}

} // namespace upshade
