#pragma once

#include <cstddef>

/// What upshade accepts: far above real use, and low enough that a hostile file is refused quickly.
namespace upshade::limits {

constexpr std::size_t file_bytes = std::size_t{128} << 20;
constexpr std::size_t inflated_bytes = std::size_t{128} << 20;
constexpr int nesting = 64;
constexpr int nodes = 4096;
constexpr int channels = 1024;
constexpr int kernel = 63;
constexpr std::size_t weights = std::size_t{16} << 20;
constexpr int scale = 4;
constexpr int picture_side = 16384;
constexpr std::size_t picture_pixels = std::size_t{64} << 20;

} // namespace upshade::limits
