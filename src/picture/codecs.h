#pragma once

#include "picture/chroma.h"
#include "picture/samples.h"
#include "picture/tags.h"

#include <csetjmp>
#include <cstddef>
#include <string>
#include <string_view>

namespace upshade {

TaggedPicture decode_png(std::string_view file);
TaggedPicture decode_jpeg(std::string_view file);
TaggedPicture decode_webp(std::string_view file);

TaggedPicture decode_jpeg_restoring(std::string_view file, const ChromaRestorer& restore);
[[noreturn]] void refuse_for_chroma(std::string_view why);

// These take a profile that fits the picture's channels, and stamp the file as ours.
std::string encode_png(const Samples& picture, const Tags& tags);
/// Of 8 bits. What is transparent comes out white.
std::string encode_jpeg(const Samples& picture, const Tags& tags);
/// Of 8 bits, in colour. Lossless, because lossy WebP halves the chroma that was just enlarged.
std::string encode_webp(const Samples& picture, const Tags& tags);

[[noreturn]] void refuse_animation();

/// Refuses a size past the limits, before any memory is spent on it.
void check_picture_size(std::size_t width, std::size_t height);

/// From interleaved big-endian samples of 1 or 2 bytes.
Image from_samples(const unsigned char* samples, int sample_bytes, int channels, int width,
                   int height);

inline std::string_view as_text(const unsigned char* bytes, std::size_t size) {
    return {reinterpret_cast<const char*>(bytes), size};
}

inline const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

/// libpng and libjpeg report errors by longjmp, so `calls` may own nothing with a destructor.
template <typename Calls>
bool completes(std::jmp_buf& on_error, const Calls& calls) {
    if (setjmp(on_error) != 0)
        return false;
    calls();
    return true;
}

} // namespace upshade
