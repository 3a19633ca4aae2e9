#pragma once

// Picture files as other programs write them.

#include "graph/image.h"

#include <png.h>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace upshade::test {

/// In 8-bit steps. A synthetic picture of a few pixels would be flat.
Image noise(int channels, int width, int height, unsigned seed);

struct Png {
    int colour_type = PNG_COLOR_TYPE_GRAY;
    int depth = 8;
    /// Of both rows, packed as in the file. Without any, the file ends after its header.
    std::vector<png_byte> row;
    std::vector<png_color> palette;
    std::vector<png_byte> palette_alpha;
    int interlace = PNG_INTERLACE_NONE;
    png_uint_32 width = 2;
    png_uint_32 height = 2;
};

/// With a gamma of 1, which a reader that converted would show.
std::string file_of(Png png);
/// In 8 bits, without any tag.
std::string png_of(const Image& picture);

/// A name and its content.
using Chunks = std::vector<std::pair<std::string, std::string>>;
/// Puts them after a PNG's header, or else before its end.
std::string with_chunks(std::string png, const Chunks& chunks, bool first = true);
std::string profile_chunk(const std::string& profile);
std::string big_endian(const std::vector<std::uint32_t>& numbers);

/// A marker's number after APP0, and its content.
using Segments = std::vector<std::pair<int, std::string>>;
std::string jpeg_of(const Image& picture, const Segments& segments = {}, int dpi = 0,
                    int subsampling = 1);

/// Of an RGB picture.
std::string webp_of(const Image& picture, const Chunks& chunks = {}, bool lossy = false);
std::string animated_webp();

} // namespace upshade::test
