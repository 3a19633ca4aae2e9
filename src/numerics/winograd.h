#pragma once

// Winograd's F(2, 3) down the columns: a pair of rows takes four products where a window of three
// takes six. The inner two are gathered first, and their sum and difference start the pair's rows.
// Each row then gathers one outer product, so no more sums are held than without it.

#include "graph/convolve.h"

#include <array>

namespace upshade {

/// Of the four rows of input that a pair sees, `first + sign * second` times a blend of the
/// window's rows.
struct WinogradTerm {
    int first;
    int second;
    float sign;
    std::array<float, 3> blend;

    float weight(const Conv& conv, int output, int input, int column) const;
};

/// For the upper row of a pair, and for the lower.
using WinogradTerms = std::array<WinogradTerm, 2>;
inline constexpr WinogradTerms inner_terms{
    {{1, 2, 1, {0.5F, 0.5F, 0.5F}}, {2, 1, -1, {0.5F, -0.5F, 0.5F}}}};
inline constexpr WinogradTerms outer_terms{{{0, 2, -1, {1, 0, 0}}, {3, 1, -1, {0, 0, 1}}}};

/// The sums of a 3x3 convolution, without its bias, as a shader gathers them in fp16.
Image winograd_sums(const Image& image, const Conv& conv, const Convolving& how);

} // namespace upshade
