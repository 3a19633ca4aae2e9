#include "graph/image.h"

#include "core/error.h"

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

Image channels_of(const Image& image, int first, int count) {
    Image result(count, image.width, image.height);
    std::copy_n(image.plane(first).data(), result.values.size(), result.values.begin());
    return result;
}

Image joined(Image first, const Image& second) {
    first.channels += second.channels;
    first.values.insert(first.values.end(), second.values.begin(), second.values.end());
    return first;
}

void paste(const Image& part, Image& into, int left, int top) {
    for (int c = 0; c < part.channels; ++c)
        for (int y = 0; y < part.height; ++y)
            std::copy_n(&part.at(c, y, 0), part.width, &into.at(c, top + y, left));
}

int scale_between(const Image& picture, const Image& enlarged) {
    const int scale = enlarged.width / picture.width;
    if (enlarged.width != picture.width * scale || enlarged.height != picture.height * scale)
        fail("expected an enlargement by a whole factor, found {}x{} from {}x{}", enlarged.width,
             enlarged.height, picture.width, picture.height);
    return scale;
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
