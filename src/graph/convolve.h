#pragma once

#include "graph/image.h"
#include "graph/operations.h"

namespace upshade {

/// The image with `margin` more pixels on every side. `zeros`, if given, has what stands for zero
/// in each channel.
Image pad(const Image& image, int margin, Padding padding, std::span<const float> zeros = {});

/// How a shader's convolution differs from the network's.
struct Convolving {
    /// This many products at a time are added in fp16, rounding after each. The image and the
    /// weights must hold halves.
    int half_terms = 0;
    /// Or this many in fp32.
    int float_terms = 0;
    /// Whether the whole sum is rounded to fp16 after each such group.
    bool half_total = false;
    /// As for `pad`.
    std::vector<float> zeros;
    /// This many inputs at a time are taken column by column. The sum then wanders further than it
    /// does window by window, since neighbouring weights tend to cancel.
    int inputs_by_column = 0;
    /// Even and odd inputs have a sum each.
    bool two_sums = false;
};

Image convolve(const Image& image, const Conv& conv, const Convolving& how = {});

} // namespace upshade
