#include "picture/codecs.h"

#include "core/error.h"
#include "core/limits.h"

namespace upshade {

void refuse_animation() {
    fail("the picture is animated, and all but one frame would be lost; docs/ffmpeg.md shows how "
         "to take it apart, or to enlarge it as a video");
}

void check_picture_size(std::size_t width, std::size_t height) {
    if (width > limits::picture_side || height > limits::picture_side ||
        width * height > limits::picture_pixels)
        fail("the picture is {}x{}; the limits are {} pixels a side and {} pixels in all", width,
             height, limits::picture_side, limits::picture_pixels);
}

Image from_samples(const unsigned char* samples, int sample_bytes, int channels, int width,
                   int height) {
    Image picture(channels, width, height);
    for (int c = 0; c < channels; ++c) {
        const unsigned char* sample = samples + c * sample_bytes;
        for (float& value : picture.plane(c)) {
            value =
                sample_bytes == 1 ? sample[0] / 255.0F : (sample[0] * 256 + sample[1]) / 65535.0F;
            sample += channels * sample_bytes;
        }
    }
    return picture;
}

} // namespace upshade
