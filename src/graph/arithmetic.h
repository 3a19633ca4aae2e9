#pragma once

namespace upshade {

/// The values are sizes in bytes.
enum class Number { int8 = 1, half = 2, single = 4 };

/// int8 values stay within this magnitude. mpv's textures hold halves, and only the 240 high bytes
/// of normal halves survive them on every GPU.
constexpr int int8_limit = 119;

/// How a convolution adds up its products, from the fastest way to the most accurate.
enum class Accumulation {
    /// In the products' own type.
    plain,
    /// Each iteration of the loop is summed by itself and then added to the total, so most
    /// roundings are of small numbers.
    blocked,
    /// The same, but the total, the bias and the activation are in fp32.
    fp32
};

/// How a convolution rounds. The simulator and the kernels both obey it.
struct Arithmetic {
    /// In int8 the weights are whole numbers, and the inputs bytes.
    Number products = Number::single;
    Accumulation accumulation = Accumulation::plain;
    /// Even and odd inputs have a sum each, and those meet at the end. That rounds less, and no
    /// pair of halves has to be swapped, but it takes twice the registers.
    bool two_sums = false;
    /// Pairs of rows share their products, as in numerics/winograd.h.
    bool winograd = false;
    /// Matrix units add this many products in fp32 before they round. Zero without them.
    int products_per_rounding = 0;

    bool int8() const { return products == Number::int8; }
    bool blocked_sums() const { return accumulation == Accumulation::blocked; }
    bool fp32_sums() const { return accumulation == Accumulation::fp32; }
    bool operator==(const Arithmetic&) const = default;
};

} // namespace upshade
