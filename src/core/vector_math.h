#pragma once

// Loops over many numbers, in the widest vectors that the processor has. All processors give the
// same bits.

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace upshade {

/// As the worst of GPUs, which loses denormals.
void round_to_halves(std::span<float> values);

void apply_sigmoid(std::span<float> values);

/// The lowest and the highest of the values and zero. A NaN counts as infinitely high.
std::pair<float, float> range_with_zero(std::span<const float> values);

constexpr std::size_t dot_product_length = 1024;

/// Adds the dot product of rows i and j, which must fit 32 bits, to `sums[i][j]`, at least for
/// j <= i. There is a row of `dot_product_length` for each row of the square `sums`.
void add_dot_products(const std::int16_t* rows, std::span<std::vector<double>> sums);

} // namespace upshade
