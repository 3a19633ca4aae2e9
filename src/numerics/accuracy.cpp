#include "numerics/accuracy.h"

#include <fmt/format.h>

#include <cmath>

namespace upshade {

double mean_square(double psnr) {
    return std::pow(10, -psnr / 10);
}

float worst_pixel(const Image& a, const Image& b) {
    float largest = 0;
    for (std::size_t i = 0; i < a.values.size(); ++i) {
        const float error =
            std::clamp(a.values[i], 0.0F, 1.0F) - std::clamp(b.values[i], 0.0F, 1.0F);
        largest = std::isnan(error) ? 1 : std::max(largest, std::abs(error));
    }
    return 255 * largest;
}

std::string to_string(const Accuracy& accuracy) {
    return fmt::format("{:.1f} dB against the float network on the hardest picture, {:.1f} dB on "
                       "average, worst pixel {:.0f} of 255",
                       accuracy.lowest_psnr(), accuracy.psnr, std::ceil(accuracy.hard_worst_pixel));
}

} // namespace upshade
