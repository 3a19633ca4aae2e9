#include "read/convolutions.h"

#include "core/error.h"
#include "core/limits.h"

#include <algorithm>
#include <utility>

namespace upshade {
namespace {

void require_four_axes(const Tensor& weight) {
    if (weight.shape.size() != 4 || element_count(weight.shape) == 0)
        fail("its weights have shape {}; expected four axes, none of them empty",
             shape_text(weight.shape));
    if (element_count(weight.shape) != std::ssize(weight.values))
        fail("its weights have shape {} but {} values", shape_text(weight.shape),
             weight.values.size());
}

void require_kernel(std::int64_t kernel) {
    if (kernel > limits::kernel)
        fail("the kernel is {} wide; the limit is {}", kernel, limits::kernel);
}

KernelAxis transposed_window(std::int64_t size, std::int64_t stride, const TransposedAxis& axis) {
    constexpr int widest = limits::kernel * limits::scale;
    const auto [least, most] =
        std::minmax({size, axis.pad_before, axis.pad_after, axis.output_padding});
    if (least < 0 || most > widest)
        fail("expected a kernel and padding from 0 to {}, found {}", widest,
             least < 0 ? least : most);
    const auto excess = size - axis.pad_before - axis.pad_after + axis.output_padding - stride;
    if (excess != 0)
        fail("with kernel {}, padding {} and {} and output padding {}, its result is {} times the "
             "input {:+} pixels; expected exactly {} times",
             size, axis.pad_before, axis.pad_after, axis.output_padding, stride, excess, stride);
    return {.kernel = size, .stride = stride, .pad_before = axis.pad_before};
}

/// Kernel element `index` takes phase `from` of the pixel `offset` away to phase `to` of this one.
struct Tap {
    int index, from, to;
    std::int64_t offset;
};

/// Positions count in the layer's own pixels, `scale` of which make one of the network's input.
std::vector<Tap> taps_of(const KernelAxis& window, int scale, bool transposed) {
    std::vector<Tap> taps;
    for (int to = 0; to < scale * window.stride; ++to) {
        for (int index = 0; index < window.kernel; ++index) {
            const std::int64_t shift = index * window.dilation - window.pad_before;
            const std::int64_t reached = transposed ? to - shift : to + shift;
            if (reached % window.stride != 0)
                continue;
            const std::int64_t position = reached / window.stride;
            const int from = static_cast<int>((position % scale + scale) % scale);
            taps.push_back({index, from, to, (position - from) / scale});
        }
    }
    return taps;
}

} // namespace

Conv blank_conv(std::int64_t outputs, std::int64_t inputs, std::int64_t kernel) {
    require_kernel(kernel);
    if (std::max(outputs, inputs) > limits::channels)
        fail("it has {} channels; the limit is {}", std::max(outputs, inputs), limits::channels);
    return {.outputs = static_cast<int>(outputs),
            .inputs = static_cast<int>(inputs),
            .kernel = static_cast<int>(kernel),
            .weights = std::vector<float>(element_count({outputs, inputs, kernel, kernel})),
            .bias = std::vector<float>(outputs)};
}

Conv dense_conv(const StoredConv& stored) {
    const int from_scale = stored.input_scale;
    const int scale = from_scale * static_cast<int>(stored.rows.stride);
    const std::vector<Tap> down = taps_of(stored.rows, from_scale, stored.transposed);
    const std::vector<Tap> across = taps_of(stored.columns, from_scale, stored.transposed);
    std::int64_t radius = 0;
    for (const auto* taps : {&down, &across})
        for (const Tap& tap : *taps)
            radius = std::max(radius, std::abs(tap.offset));

    Conv conv = blank_conv(stored.outputs * scale * scale, stored.inputs * from_scale * from_scale,
                           2 * radius + 1);
    // The first axis counts the channels of all groups, and the second those of one.
    const std::int64_t first_axis = stored.transposed ? stored.inputs : stored.outputs;
    const std::int64_t second_axis =
        (stored.transposed ? stored.outputs : stored.inputs) / stored.groups;
    const std::int64_t area = stored.rows.kernel * stored.columns.kernel;
    for (int first = 0; first < first_axis; ++first) {
        const std::int64_t group = first / (first_axis / stored.groups);
        for (int within = 0; within < second_axis; ++within) {
            const int second = static_cast<int>(group * second_axis) + within;
            const int out = stored.transposed ? second : first;
            const int in = stored.transposed ? first : second;
            const auto kernel = stored.weights.subspan((first * second_axis + within) * area, area);
            for (const Tap& y : down)
                for (const Tap& x : across)
                    conv.weight((out * scale + y.to) * scale + x.to,
                                (in * from_scale + y.from) * from_scale + x.from,
                                static_cast<int>(radius + y.offset),
                                static_cast<int>(radius + x.offset)) =
                        kernel[y.index * stored.columns.kernel + x.index];
        }
    }
    return conv;
}

Conv grouped_conv(StoredConv stored) {
    // Kernels take eight channels at a time anyway.
    if (stored.transposed || stored.input_scale > 1 || stored.inputs < 8)
        return dense_conv(stored);
    if (stored.inputs > limits::channels)
        fail("it has {} channels; the limit is {}", stored.inputs, limits::channels);
    const auto groups = static_cast<int>(std::exchange(stored.groups, 1));
    stored.inputs /= groups;
    Conv conv = dense_conv(stored);
    conv.inputs *= groups;
    conv.groups = groups;
    return conv;
}

StoredConv stored_conv(const Tensor& weight, int groups) {
    require_four_axes(weight);
    const auto rows = weight.shape[2];
    const auto columns = weight.shape[3];
    // Before its taps are listed, which takes memory too.
    require_kernel(std::max(rows, columns));
    if (weight.shape[0] % groups != 0)
        fail("its weights of shape {} do not split into {} groups", shape_text(weight.shape),
             groups);
    return {.rows = {.kernel = rows, .pad_before = rows / 2},
            .columns = {.kernel = columns, .pad_before = columns / 2},
            .weights = weight.values,
            .outputs = weight.shape[0],
            .inputs = weight.shape[1] * groups,
            .groups = groups};
}

Conv conv_from(const Tensor& weight, std::vector<float> bias, Padding padding, int groups) {
    const StoredConv stored = stored_conv(weight, groups);
    if (stored.rows.kernel % 2 == 0 || stored.columns.kernel % 2 == 0)
        fail("the kernel is {}x{}; expected odd sides, since an even kernel has no centre",
             stored.rows.kernel, stored.columns.kernel);
    Conv conv = grouped_conv(stored);
    conv.padding = padding;
    conv.bias = std::move(bias);
    return conv;
}

Conv conv_from_transposed(const Tensor& weight, const std::vector<float>& bias, std::int64_t stride,
                          const TransposedAxis& rows, const TransposedAxis& columns) {
    require_four_axes(weight);
    if (stride < 1 || stride > limits::scale)
        fail("the stride is {}; expected 1 to {}", stride, limits::scale);
    const auto channels = weight.shape[1];
    if (!bias.empty() && std::ssize(bias) != channels)
        fail("expected one bias for each of {} channels, found {}", channels, bias.size());
    Conv conv = dense_conv({.rows = transposed_window(weight.shape[2], stride, rows),
                            .columns = transposed_window(weight.shape[3], stride, columns),
                            .weights = weight.values,
                            .outputs = channels,
                            .inputs = weight.shape[0],
                            .transposed = true});
    conv.bias = before_shuffle(bias, static_cast<int>(stride));
    return conv;
}

Conv resampling_conv(const Resampler& resampler, int channels) {
    const int scale = resampler.scale();
    Conv conv = blank_conv(channels * scale * scale, channels, 2 * resampler.radius() + 1);
    conv.padding = Padding::edge;
    for (int output = 0; output < conv.outputs; ++output)
        for (int y = 0; y < conv.kernel; ++y)
            for (int x = 0; x < conv.kernel; ++x)
                conv.weight(output, output / (scale * scale), y, x) =
                    resampler.taps[output / scale % scale][y] * resampler.taps[output % scale][x];
    return conv;
}

std::vector<float> before_shuffle(const std::vector<float>& values, int scale) {
    std::vector<float> repeated;
    for (const float value : values)
        repeated.insert(repeated.end(), scale * scale, value);
    return repeated;
}

} // namespace upshade
