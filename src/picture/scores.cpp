#include "picture/scores.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace upshade {
namespace {

/// The weighted means of a, b, a^2 + b^2 and ab.
using Moments = std::array<double, 4>;

std::array<double, ssim_window> gaussian() {
    constexpr double sigma = 1.5;
    std::array<double, ssim_window> weights{};
    for (int i = 0, offset = -ssim_window / 2; i < ssim_window; ++i, ++offset)
        weights[i] = std::exp(-offset * offset / (2 * sigma * sigma));
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights)
        weight /= sum;
    return weights;
}

template <typename MomentsAt>
Moments weigh(const MomentsAt& moments_at) {
    static const auto weights = gaussian();
    Moments sum{};
    for (int i = 0; i < ssim_window; ++i) {
        const Moments moments = moments_at(i);
        for (std::size_t m = 0; m < sum.size(); ++m)
            sum[m] += weights[i] * moments[m];
    }
    return sum;
}

double similarity(const Moments& moments) {
    constexpr double c1 = 0.01 * 0.01;
    constexpr double c2 = 0.03 * 0.03;
    const auto [a, b, squares, product] = moments;
    return (2 * a * b + c1) * (2 * (product - a * b) + c2) /
           ((a * a + b * b + c1) * (squares - a * a - b * b + c2));
}

} // namespace

double finite_psnr(const Image& a, const Image& b) {
    return std::min(psnr(a, b), 100.0);
}

double ssim(const Image& a, const Image& b) {
    const int across = a.width - ssim_window + 1;
    const int down = a.height - ssim_window + 1;
    std::vector<Moments> columns(a.width);
    double sum = 0;
    for (int y = 0; y < down; ++y) {
        for (int x = 0; x < a.width; ++x)
            columns[x] = weigh([&](int i) {
                const double p = a.at(0, y + i, x);
                const double q = b.at(0, y + i, x);
                return Moments{p, q, p * p + q * q, p * q};
            });
        for (int x = 0; x < across; ++x)
            sum += similarity(weigh([&](int i) { return columns[x + i]; }));
    }
    return sum / across / down;
}

} // namespace upshade
