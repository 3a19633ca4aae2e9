#include "picture/quality.h"

#include "core/error.h"
#include "graph/colour.h"
#include "graph/resampler.h"
#include "picture/scores.h"
#include "picture/transparency.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

constexpr int margin = 8;

Image in_8_bits(Image image) {
    for (float& value : image.values)
        value = std::round(value * 255) / 255;
    return image;
}

/// The means of squares of `factor` pixels a side.
Image reduce(const Image& image, int factor) {
    Image means(image.channels, image.width / factor, image.height / factor);
    const float weight = 1.0F / (factor * factor);
    for (int c = 0; c < image.channels; ++c)
        for (int y = 0; y < image.height; ++y)
            for (int x = 0; x < image.width; ++x)
                means.at(c, y / factor, x / factor) += image.at(c, y, x) * weight;
    return means;
}

Image without_margin(const Image& image) {
    return crop(image, margin, margin, image.width - 2 * margin, image.height - 2 * margin);
}

} // namespace

QualitySample::QualitySample(const Image& picture, Halving halving, bool only_chroma) {
    constexpr int least = 2 * margin + ssim_window + 1;
    if (picture.width < least || picture.height < least)
        fail("expected at least {0}x{0} pixels to score, found {1}x{2}", least, picture.width,
             picture.height);
    original_ = crop(without_alpha(picture), 0, 0, picture.width / 2 * 2, picture.height / 2 * 2);
    if (only_chroma) {
        planes_ = subsampled(original_, halving);
        return;
    }
    luma_ = in_8_bits(with_channels(original_, 1));
    halved_ = halve(original_, halving);
    halved_luma_ = halve(luma_, halving);
}

void QualitySample::start_from(const Image& half) {
    if (half.width != halved_.width || half.height != halved_.height)
        fail("expected {}x{} pixels, half of its original, found {}x{}", halved_.width,
             halved_.height, half.width, half.height);
    halved_ = without_alpha(half);
    halved_luma_ = with_channels(halved_, 1);
}

Image QualitySample::restore(Image enlarged) const {
    if (scale_between(halved_, enlarged) % 2 != 0)
        enlarged = enlarge(enlarged, lanczos3(2));
    Image restored = reduce(enlarged, enlarged.width / original_.width);
    for (float& value : restored.values)
        value = value > 0 ? std::min(value, 1.0F) : 0;
    return restored;
}

Score QualitySample::score(const Image& restored) const {
    if (planes_) {
        const Image expected = without_margin(chroma_of(original_));
        const Image found = without_margin(chroma_of(restored));
        return {
            finite_psnr(found, expected),
            (ssim(found, expected) + ssim(channels_of(found, 1, 1), channels_of(expected, 1, 1))) /
                2};
    }
    const Image expected = without_margin(luma_);
    const Image found = without_margin(with_channels(restored, 1));
    return {finite_psnr(found, expected), ssim(found, expected)};
}

} // namespace upshade
