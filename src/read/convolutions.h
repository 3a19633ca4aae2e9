#pragma once

// Convolutions as training frameworks store them, lowered to the Network's one kind.

#include "graph/operations.h"
#include "graph/resampler.h"
#include "read/tensor.h"

#include <span>

namespace upshade {

/// How a kernel slides along one axis.
struct KernelAxis {
    std::int64_t kernel = 1;
    std::int64_t dilation = 1;
    std::int64_t stride = 1;
    std::int64_t pad_before = 0;

    std::int64_t span() const { return (kernel - 1) * dilation + 1; }
};

/// A convolution's weights, and how they slide. Both axes have the same stride. The functions here
/// take a stride only if it is transposed, and make a result that is that many times as large.
struct StoredConv {
    KernelAxis rows;
    KernelAxis columns;
    /// [outputs, inputs of a group, rows, columns], or [inputs, outputs of a group, rows, columns]
    /// if it is transposed.
    std::span<const float> weights;
    std::int64_t outputs = 0;
    std::int64_t inputs = 0;
    std::int64_t groups = 1;
    bool transposed = false;
    /// How many times the network's input was enlarged on its way here.
    int input_scale = 1;
};

/// A convolution whose weights are all zero, once its size is known to be within the limits.
Conv blank_conv(std::int64_t outputs, std::int64_t inputs, std::int64_t kernel);

/// The same weights as a dense square convolution at the size of the network's input. The pixels
/// of an enlarged picture are channels there, in the order of OutputStage's shuffle.
Conv dense_conv(const StoredConv& stored);

/// The same, but it keeps its groups if they save any work.
Conv grouped_conv(StoredConv stored);

/// Of weights [outputs, inputs of a group, rows, columns], with the kernel centred. They must
/// outlive the result.
StoredConv stored_conv(const Tensor& weight, int groups);

/// From such weights. A rectangular kernel is extended with zeros to a square; an even one is
/// refused.
Conv conv_from(const Tensor& weight, std::vector<float> bias, Padding padding, int groups = 1);

/// How a transposed convolution trims and extends its result along one axis.
struct TransposedAxis {
    std::int64_t pad_before = 0;
    std::int64_t pad_after = 0;
    std::int64_t output_padding = 0;
};

/// From weights [inputs, outputs, rows, columns], a zero-padded convolution with stride * stride
/// times the outputs, in the order of OutputStage's shuffle. The result must be exactly `stride`
/// times the size of the input.
Conv conv_from_transposed(const Tensor& weight, const std::vector<float>& bias, std::int64_t stride,
                          const TransposedAxis& rows, const TransposedAxis& columns);

/// The convolution whose pixel shuffle is the enlarged picture, with edges repeated.
Conv resampling_conv(const Resampler& resampler, int channels);

/// Per-channel values of an enlarged picture, for the channels that the shuffle makes it from.
std::vector<float> before_shuffle(const std::vector<float>& values, int scale);

} // namespace upshade
