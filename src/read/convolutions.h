#pragma once

// Convolutions as training frameworks store them, lowered to the Network's one kind.

#include "network/operations.h"
#include "read/tensor.h"

namespace upshade {

/// From weights [outputs, inputs, rows, columns]. A rectangular kernel is extended with zeros to a
/// square; an even one is refused.
Conv conv_from(Tensor weight, std::vector<float> bias, Padding padding);

/// How a transposed convolution trims and extends its result along one axis.
struct TransposedAxis {
    std::int64_t pad_before = 0;
    std::int64_t pad_after = 0;
    std::int64_t output_padding = 0;
};

/// From weights [inputs, outputs, rows, columns], a zero-padded convolution with stride * stride
/// times the outputs, in the order of Head's shuffle. The result must be exactly `stride` times
/// the size of the input.
Conv conv_from_transposed(const Tensor& weight, const std::vector<float>& bias, std::int64_t stride,
                          const TransposedAxis& rows, const TransposedAxis& columns);

/// Per-channel values of an enlarged picture, for the channels that the shuffle makes it from.
std::vector<float> before_shuffle(const std::vector<float>& values, int scale);

} // namespace upshade
