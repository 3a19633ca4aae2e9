#include "numerics/int8/rounding.h"

#include "core/vector_math.h"
#include "graph/convolve.h"
#include "machine/cells.h"
#include "numerics/least_squares.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace upshade {
namespace {

float round_weight(double weight) {
    return static_cast<float>(std::clamp<double>(std::nearbyint(weight), -int8_limit, int8_limit));
}

/// Chooses every scale, and leaves the weights in steps but not yet rounded.
Int8Conv scale_to_steps(const Conv& conv, const std::vector<Clip>& ranges) {
    Int8Conv int8{conv};
    for (const Clip& range : ranges) {
        const float step = (range.high - range.low) / (2 * int8_limit);
        int8.input_step.push_back(step);
        int8.zero_point.push_back(std::nearbyint(-int8_limit - range.low / step));
    }
    const int taps = conv.kernel * conv.kernel;
    const int terms = conv.inputs * taps;
    for (int o = 0; o < conv.outputs; ++o) {
        const auto row = std::span(int8.conv.weights).subspan(o * terms, terms);
        float largest = 1e-20F;
        for (int i = 0; i < terms; ++i) {
            row[i] *= int8.input_step[i / taps];
            largest = std::max(largest, std::abs(row[i]));
        }
        int8.sum_scale.push_back(largest / int8_limit);
        for (float& weight : row)
            weight /= int8.sum_scale.back();
    }
    return int8;
}

/// The input in steps from its zero point.
Image to_steps(Image input, const Int8Conv& int8) {
    for (int c = 0; c < input.channels; ++c) {
        const float zero = int8.zero_point[c];
        const float per_step = 1 / int8.input_step[c];
        for (float& value : input.plane(c))
            value = std::rint(std::clamp<float>(value * per_step + zero, -int8_limit, int8_limit)) -
                    zero;
    }
    return input;
}

/// Writes a row for each of a window's values, and one of ones.
void copy_windows(const Image& padded, int side, std::span<const int> corners, std::int16_t* row) {
    for (int c = 0; c < padded.channels; ++c)
        for (int tap = 0; tap < side * side; ++tap, row += dot_product_length) {
            const float* values = &padded.at(c, tap / side, tap % side);
            std::ranges::transform(corners, row, [&](int corner) {
                return static_cast<std::int16_t>(values[corner]);
            });
        }
    std::fill_n(row, corners.size(), 1);
}

/// Over windows of the samples, the sums of products of the terms that the convolution weighs, and
/// of a constant 1 for its bias. Only the lower triangle counts.
Matrix term_products(const Int8Conv& int8, std::span<const Image> samples) {
    const Conv& conv = int8.conv;
    const int count = conv.inputs * conv.kernel * conv.kernel + 1;
    Matrix products(count, std::vector<double>(count));
    // A row for each term, and a column for each window.
    static_assert(dot_product_length * 4 * int8_limit * int8_limit <= INT32_MAX);
    std::vector<std::int16_t> batch(count * dot_product_length);
    const auto add_batch = [&] {
        add_dot_products(batch.data(), products);
        std::ranges::fill(batch, 0);
    };
    std::size_t column = 0;
    for (const Image& sample : samples) {
        Image padded = pad(to_steps(sample, int8), conv.kernel / 2, conv.padding);
        // A network that overflows is refused later.
        std::ranges::replace_if(padded.values, [](float v) { return !std::isfinite(v); }, 0);
        // Neighbouring windows tell little that is new.
        std::vector<int> corners;
        for (int y = 0; y < sample.height; ++y)
            for (int x = y % 3; x < sample.width; x += 3)
                corners.push_back(y * padded.width + x);
        for (std::span<const int> rest = corners; !rest.empty();) {
            const auto some = rest.first(std::min(rest.size(), dot_product_length - column));
            copy_windows(padded, conv.kernel, some, &batch[column]);
            rest = rest.subspan(some.size());
            column = (column + some.size()) % dot_product_length;
            if (column == 0)
                add_batch();
        }
    }
    add_batch();
    return products;
}

} // namespace

Int8Conv round_to_nearest(const Conv& conv, const std::vector<Clip>& ranges) {
    Int8Conv int8 = scale_to_steps(conv, ranges);
    std::ranges::transform(int8.conv.weights, int8.conv.weights.begin(), round_weight);
    return int8;
}

Int8Conv round_compensated(const Conv& conv, const std::vector<Clip>& ranges,
                           std::span<const Image> samples) {
    const int terms = conv.inputs * conv.kernel * conv.kernel;
    // The factorisation is cubic in the number of terms.
    constexpr int most_terms = 2048;
    if (terms > most_terms)
        return round_to_nearest(conv, ranges);

    Int8Conv int8 = scale_to_steps(conv, ranges);
    Matrix feedback = term_products(int8, samples);
    // As if every input had noise of a few steps: other pictures differ from the samples.
    constexpr double noise_variance = 4;
    for (int i = 0; i < terms; ++i)
        feedback[i][i] += noise_variance * feedback[terms][terms];
    factor_backwards(feedback);

    std::vector<double> errors(terms);
    const auto carried = [&](int i) {
        double sum = 0;
        for (int j = 0; j < i; ++j)
            sum += feedback[i][j] * errors[j];
        return sum;
    };
    for (int o = 0; o < conv.outputs; ++o) {
        for (int i = 0; i < terms; ++i) {
            float& weight = int8.conv.weights[o * terms + i];
            const float rounded = round_weight(weight + carried(i));
            errors[i] = weight - rounded;
            weight = rounded;
        }
        int8.conv.bias[o] += static_cast<float>(carried(terms)) * int8.sum_scale[o];
    }
    return int8;
}

Image convolve_int8(const Image& input, const Int8Conv& int8) {
    Conv conv = int8.conv;
    for (std::size_t i = 0; i < conv.weights.size(); ++i)
        conv.weights[i] *= int8.sum_scale[i / (conv.weights.size() / conv.outputs)];
    return convolve(to_steps(input, int8), conv);
}

} // namespace upshade
