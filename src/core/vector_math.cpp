#include "core/vector_math.h"

#include "core/half.h"
#include "core/simd.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/vector_math.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// These are plain loops, which the compiler vectorises for each instruction set.
HWY_BEFORE_NAMESPACE();
namespace upshade::HWY_NAMESPACE {
namespace {

/// The C library's does not vectorise, and differs between systems. This one is off by 1e-11 of its
/// result before that is rounded to a float.
HWY_INLINE float exponential(float power) {
    // Floats overflow and vanish within these.
    const double x = power < -110 ? -110 : power > 90 ? 90 : power;
    // The sum has the nearest whole number in its lowest bits.
    constexpr double shifter = 0x1.8p52;
    const double shifted = x * std::numbers::log2e + shifter;
    const double rest = x - (shifted - shifter) * std::numbers::ln2;
    // Taylor's series in parts, which need not wait for each other.
    const auto part = [&](double a, double b, double c)
                          HWY_ATTR { return 1 / a + rest * (1 / b + rest * (1 / c)); };
    const double cube = rest * rest * rest;
    const double series = part(1, 1, 2) + cube * part(6, 24, 120) +
                          cube * cube * (part(720, 5040, 40320) + cube * (1.0 / 362880));
    const auto two_to_the_whole = (std::bit_cast<std::uint64_t>(shifted) + 1023) << 52;
    return static_cast<float>(series * std::bit_cast<double>(two_to_the_whole));
}

/// Several rows at once, which stay in the nearest cache while the others pass.
template <std::size_t Count>
HWY_INLINE void add_dot_products_of(std::size_t first, const std::int16_t* rows,
                                    std::span<std::vector<double>> sums) {
    const std::int16_t* own = rows + first * dot_product_length;
    for (std::size_t j = 0; j < first + Count; ++j, rows += dot_product_length) {
        std::int32_t products[Count] = {};
        for (std::size_t k = 0; k < dot_product_length; ++k)
            for (std::size_t i = 0; i < Count; ++i)
                products[i] += own[i * dot_product_length + k] * rows[k];
        for (std::size_t i = 0; i < Count; ++i)
            sums[first + i][j] += products[i];
    }
}

} // namespace

void halves_loop(std::span<float> values) {
    for (float& value : values) {
        const float size = std::abs(value);
        value = size < smallest_normal_half ? 0
                : size > largest_half       ? value * INFINITY
                                            : with_half_precision(value);
    }
}

void sigmoid_loop(std::span<float> values) {
    for (float& value : values)
        value = 1 / (1 + exponential(-value));
}

std::pair<float, float> range_loop(std::span<const float> values) {
    // Magnitudes are in the order of their bits, and unlike floats those may be compared in any
    // order.
    std::int32_t lowest = 0;
    std::int32_t highest = 0;
    constexpr auto infinite = std::bit_cast<std::int32_t>(INFINITY);
    for (const float value : values) {
        const auto bits = std::bit_cast<std::int32_t>(value);
        const std::int32_t size = bits & INT32_MAX;
        const bool is_nan = size > infinite;
        const std::int32_t below = bits < 0 && !is_nan ? size : 0;
        const std::int32_t above = is_nan ? infinite : bits;
        lowest = below > lowest ? below : lowest;
        highest = above > highest ? above : highest;
    }
    return {0 - std::bit_cast<float>(lowest), std::bit_cast<float>(highest)};
}

void dot_products_loop(const std::int16_t* rows, std::span<std::vector<double>> sums) {
    constexpr std::size_t at_once = 4;
    std::size_t i = 0;
    for (; i + at_once <= sums.size(); i += at_once)
        add_dot_products_of<at_once>(i, rows, sums);
    for (; i < sums.size(); ++i)
        add_dot_products_of<1>(i, rows, sums);
}

} // namespace upshade::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upshade {

HWY_EXPORT(halves_loop);
HWY_EXPORT(sigmoid_loop);
HWY_EXPORT(range_loop);
HWY_EXPORT(dot_products_loop);

void round_to_halves(std::span<float> values) {
    HWY_DYNAMIC_DISPATCH(halves_loop)(values);
}

void apply_sigmoid(std::span<float> values) {
    HWY_DYNAMIC_DISPATCH(sigmoid_loop)(values);
}

std::pair<float, float> range_with_zero(std::span<const float> values) {
    return HWY_DYNAMIC_DISPATCH(range_loop)(values);
}

void add_dot_products(const std::int16_t* rows, std::span<std::vector<double>> sums) {
    HWY_DYNAMIC_DISPATCH(dot_products_loop)(rows, sums);
}

} // namespace upshade
#endif
