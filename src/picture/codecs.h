#pragma once

#include "graph/image.h"
#include "picture/samples.h"

#include <csetjmp>
#include <cstddef>
#include <string>
#include <string_view>

namespace upshade {

Image decode_png(std::string_view file);
Image decode_jpeg(std::string_view file);
std::string encode_png(const Samples& picture);
/// What is transparent comes out white.
std::string encode_jpeg(const Samples& picture);

/// Refuses a size past the limits, before any memory is spent on it.
void check_picture_size(std::size_t width, std::size_t height);

/// From interleaved big-endian samples of 1 or 2 bytes.
Image from_samples(const unsigned char* samples, int sample_bytes, int channels, int width,
                   int height);

/// libpng and libjpeg report errors by longjmp, so `calls` may own nothing with a destructor.
template <typename Calls>
bool completes(std::jmp_buf& on_error, const Calls& calls) {
    if (setjmp(on_error) != 0)
        return false;
    calls();
    return true;
}

} // namespace upshade
