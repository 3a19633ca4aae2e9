#pragma once

#include <cstdint>

namespace upshade {

constexpr float smallest_half = 0x1p-24F;
constexpr float smallest_normal_half = 0x1p-14F;
constexpr float largest_half = 65504.0F;
/// One more than 2 to the power of the bits that a float has beyond a half's.
constexpr float half_splitter = 8193;

/// The nearest IEEE binary16 value, ties to even.
std::uint16_t to_half(float value);
float from_half(std::uint16_t bits);

/// Keeps the 11 significant bits of a half (Veltkamp's splitting), in a way that vectorises.
inline float with_half_precision(float value) {
    const float scaled = value * half_splitter;
    return scaled - (scaled - value);
}

} // namespace upshade
