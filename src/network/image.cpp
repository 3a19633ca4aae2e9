#include "network/image.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace upshade {

Image crop(const Image& image, int left, int top, int width, int height) {
    Image part(image.channels, width, height);
    for (int c = 0; c < image.channels; ++c)
        for (int y = 0; y < height; ++y)
            std::copy_n(&image.at(c, top + y, left), width, &part.at(c, y, 0));
    return part;
}

double psnr(const Image& a, const Image& b) {
    if (a.channels != b.channels || a.width != b.width || a.height != b.height)
        throw std::logic_error("psnr of pictures with different shapes");
    double sum = 0;
    for (std::size_t i = 0; i < a.values.size(); ++i) {
        const double error =
            std::clamp(a.values[i], 0.0F, 1.0F) - std::clamp(b.values[i], 0.0F, 1.0F);
        sum += std::isnan(error) ? 1 : error * error;
    }
    return -10 * std::log10(sum / static_cast<double>(a.values.size()));
}

} // namespace upshade
