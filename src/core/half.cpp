#include "core/half.h"

#include <bit>
#include <cmath>

namespace upshade {

std::uint16_t to_half(float value) {
    const std::uint32_t bits = std::bit_cast<std::uint32_t>(value);
    const std::uint32_t sign = bits >> 16 & 0x8000U;
    const float magnitude = std::abs(value);
    if (std::isnan(value))
        return sign | 0x7E00U;
    if (magnitude >= 65520.0F)
        return sign | 0x7C00U;
    if (magnitude < 0x1p-14F)
        return sign | static_cast<std::uint32_t>(std::nearbyint(magnitude * 0x1p24F));
    const std::uint32_t rebased = (bits & 0x7FFFFFFFU) - ((127U - 15U) << 23);
    return sign | (rebased + 0xFFFU + (rebased >> 13 & 1U)) >> 13;
}

float from_half(std::uint16_t bits) {
    const std::uint32_t magnitude = bits & 0x7FFFU;
    float value = 0;
    if (magnitude >= 0x7C00U)
        value = std::bit_cast<float>(0x7F800000U | magnitude << 13);
    else if (magnitude < 0x0400U)
        value = static_cast<float>(magnitude) * 0x1p-24F;
    else
        value = std::bit_cast<float>((magnitude << 13) + ((127U - 15U) << 23));
    return (bits & 0x8000U) != 0 ? -value : value;
}

} // namespace upshade
