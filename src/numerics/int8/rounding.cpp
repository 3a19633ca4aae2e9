#include "numerics/int8/rounding.h"

#include "graph/convolve.h"
#include "machine/cells.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace upshade {
namespace {

using Matrix = std::vector<std::vector<double>>;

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

/// For each term that the convolution weighs, and a constant 1 for its bias, the values in some of
/// the sample's windows. Neighbouring windows tell little that is new.
std::vector<std::vector<std::int16_t>> term_values(const Int8Conv& int8, const Image& sample) {
    const Conv& conv = int8.conv;
    const Image padded = pad(to_steps(sample, int8), conv.kernel / 2, conv.padding);
    std::vector<std::vector<std::int16_t>> terms;
    for (int c = 0; c < conv.inputs; ++c)
        for (int tap = 0; tap < conv.kernel * conv.kernel; ++tap) {
            std::vector<std::int16_t>& values = terms.emplace_back();
            for (int y = 0; y < sample.height; ++y) {
                const float* row = &padded.at(c, y + tap / conv.kernel, tap % conv.kernel);
                // A network that overflows is refused later.
                for (int x = y % 3; x < sample.width; x += 3)
                    values.push_back(static_cast<std::int16_t>(std::isfinite(row[x]) ? row[x] : 0));
            }
        }
    terms.emplace_back(terms.front().size(), 1);
    return terms;
}

/// In 32 bits, which processors multiply and add eight at a time.
double dot_product(std::span<const std::int16_t> a, const std::int16_t* b) {
    constexpr std::size_t most_without_overflow = INT32_MAX / (4 * int8_limit * int8_limit);
    double sum = 0;
    for (std::size_t first = 0; first < a.size(); first += most_without_overflow) {
        const std::size_t end = std::min(first + most_without_overflow, a.size());
        sum += std::inner_product(a.data() + first, a.data() + end, b + first, 0);
    }
    return sum;
}

/// Sums of products of the terms. Only the lower triangle is filled.
Matrix term_products(const Int8Conv& int8, std::span<const Image> samples) {
    const int count = int8.conv.inputs * int8.conv.kernel * int8.conv.kernel + 1;
    Matrix products(count, std::vector<double>(count));
    for (const Image& sample : samples) {
        const auto terms = term_values(int8, sample);
        for (int i = 0; i < count; ++i)
            for (int j = 0; j <= i; ++j)
                products[i][j] += dot_product(terms[i], terms[j].data());
    }
    return products;
}

/// Replaces a lower triangle H with the unit lower triangle L of H = L' D L.
void factor_backwards(Matrix& h) {
    for (int k = static_cast<int>(h.size()) - 1; k > 0; --k) {
        for (int i = 0; i < k; ++i) {
            const double factor = h[k][i] / h[k][k];
            for (int j = 0; j <= i; ++j)
                h[i][j] -= factor * h[k][j];
        }
        for (int i = 0; i < k; ++i)
            h[k][i] /= h[k][k];
    }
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
