#pragma once

#include <cstdint>

namespace upshade {

constexpr float smallest_half = 0x1p-24F;
constexpr float largest_half = 65504.0F;

/// The nearest IEEE binary16 value, ties to even.
std::uint16_t to_half(float value);
float from_half(std::uint16_t bits);

} // namespace upshade
