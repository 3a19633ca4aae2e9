#include "read/convolutions.h"

#include "base/error.h"
#include "base/limits.h"

#include <algorithm>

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

/// A convolution without weights, whose size is known to be within the limits.
Conv sized_conv(std::int64_t outputs, std::int64_t inputs, std::int64_t kernel, Padding padding) {
    if (kernel > limits::kernel)
        fail("the kernel is {} wide; the limit is {}", kernel, limits::kernel);
    if (std::max(outputs, inputs) > limits::channels)
        fail("it has {} channels; the limit is {}", std::max(outputs, inputs), limits::channels);
    element_count({outputs, inputs, kernel, kernel});
    return {static_cast<int>(outputs), static_cast<int>(inputs), static_cast<int>(kernel), padding};
}

void fill_with_zeros(Conv& conv) {
    conv.weights.assign(element_count({conv.outputs, conv.inputs, conv.kernel, conv.kernel}), 0);
}

/// What one weight of a transposed kernel does: it adds input pixel `i + distance` to output pixel
/// `i * stride + phase`.
struct Tap {
    int phase;
    int distance;
};

std::vector<Tap> taps_of(std::int64_t size, int stride, const TransposedAxis& axis) {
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
    std::vector<Tap> taps;
    for (int index = 0; index < size; ++index) {
        const int position = index - static_cast<int>(axis.pad_before);
        const int phase = (position % stride + stride) % stride;
        taps.push_back({phase, (phase - position) / stride});
    }
    return taps;
}

} // namespace

Conv conv_from(Tensor weight, std::vector<float> bias, Padding padding) {
    require_four_axes(weight);
    const auto rows = weight.shape[2];
    const auto columns = weight.shape[3];
    if (rows % 2 == 0 || columns % 2 == 0)
        fail("the kernel is {}x{}; expected odd sides, since an even kernel has no centre", rows,
             columns);
    Conv conv = sized_conv(weight.shape[0], weight.shape[1], std::max(rows, columns), padding);
    conv.bias = std::move(bias);
    if (rows == columns) {
        conv.weights = std::move(weight.values);
        return conv;
    }
    fill_with_zeros(conv);
    const int top = static_cast<int>(conv.kernel - rows) / 2;
    const int left = static_cast<int>(conv.kernel - columns) / 2;
    auto value = weight.values.begin();
    for (int output = 0; output < conv.outputs; ++output)
        for (int input = 0; input < conv.inputs; ++input)
            for (int y = 0; y < rows; ++y)
                for (int x = 0; x < columns; ++x)
                    conv.weight(output, input, top + y, left + x) = *value++;
    return conv;
}

Conv conv_from_transposed(const Tensor& weight, const std::vector<float>& bias, std::int64_t stride,
                          const TransposedAxis& rows, const TransposedAxis& columns) {
    require_four_axes(weight);
    if (stride < 1 || stride > limits::scale)
        fail("the stride is {}; expected 1 to {}", stride, limits::scale);
    const int scale = static_cast<int>(stride);
    const auto channels = weight.shape[1];
    if (!bias.empty() && std::ssize(bias) != channels)
        fail("expected one bias for each of {} channels, found {}", channels, bias.size());
    const auto down = taps_of(weight.shape[2], scale, rows);
    const auto across = taps_of(weight.shape[3], scale, columns);
    const int radius = std::max({down.front().distance, -down.back().distance,
                                 across.front().distance, -across.back().distance, 0});

    Conv conv =
        sized_conv(channels * scale * scale, weight.shape[0], 2 * radius + 1, Padding::zero);
    conv.bias = before_shuffle(bias, scale);
    fill_with_zeros(conv);
    auto value = weight.values.begin();
    for (int input = 0; input < conv.inputs; ++input)
        for (int channel = 0; channel < channels; ++channel)
            for (const Tap& y : down)
                for (const Tap& x : across)
                    conv.weight((channel * scale + y.phase) * scale + x.phase, input,
                                radius + y.distance, radius + x.distance) = *value++;
    return conv;
}

std::vector<float> before_shuffle(const std::vector<float>& values, int scale) {
    std::vector<float> repeated;
    for (const float value : values)
        repeated.insert(repeated.end(), scale * scale, value);
    return repeated;
}

} // namespace upshade
