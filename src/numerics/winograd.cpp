#include "numerics/winograd.h"

#include "core/vector_math.h"

#include <algorithm>
#include <climits>

namespace upshade {
namespace {

constexpr int window_side = 3;

/// `sums`, which have a row for each pair, with a term's products added. As a 1x1 convolution whose
/// first inputs are the sums, that rounds in the shader's order.
Image with_term(Image sums, const Image& padded, const Conv& conv, const WinogradTerm& term,
                bool two_sums) {
    Image operands(sums.channels + conv.inputs * window_side, sums.width, sums.height);
    std::ranges::copy(sums.values, operands.values.begin());
    Conv products = conv;
    products.inputs = operands.channels;
    products.kernel = 1;
    products.weights.assign(std::size_t{1} * conv.outputs * products.inputs, 0);
    products.bias.assign(conv.outputs, 0);
    for (int c = 0; c < sums.channels; ++c)
        products.weights[c * products.inputs + c] = 1;
    for (int c = sums.channels; c < operands.channels; ++c) {
        const auto [column, input] = std::div(c - sums.channels, conv.inputs);
        for (int o = 0; o < conv.outputs; ++o)
            products.weights[o * products.inputs + c] = term.weight(conv, o, input, column);
        for (int pair = 0; pair < sums.height; ++pair) {
            const auto row = [&](int y) {
                return &padded.at(input, std::min(2 * pair + y, padded.height - 1), column);
            };
            std::transform(row(term.first), row(term.first) + sums.width, row(term.second),
                           &operands.at(c, pair, 0),
                           [&](float a, float b) { return a + term.sign * b; });
        }
    }
    round_to_halves(operands.values);
    round_to_halves(products.weights);
    sums = convolve(operands, products, {.half_terms = INT_MAX, .two_sums = two_sums});
    round_to_halves(sums.values);
    return sums;
}

} // namespace

float WinogradTerm::weight(const Conv& conv, int output, int input, int column) const {
    float sum = 0;
    for (int row = 0; row < window_side; ++row)
        sum += blend[row] * conv.weight(output, input, row, column);
    return sum;
}

Image winograd_sums(const Image& image, const Conv& conv, const Convolving& how) {
    const Image padded = pad(image, 1, conv.padding, how.zeros);
    const Image none(0, image.width, (image.height + 1) / 2);
    std::array pair{with_term(none, padded, conv, inner_terms[0], how.two_sums),
                    with_term(none, padded, conv, inner_terms[1], how.two_sums)};
    for (std::size_t i = 0; i < pair[0].values.size(); ++i) {
        const float second = pair[1].values[i];
        pair[1].values[i] = pair[0].values[i] - second;
        pair[0].values[i] += second;
    }
    Image sums(conv.outputs, image.width, image.height);
    for (int row = 0; row < 2; ++row) {
        const Image rows =
            with_term(std::move(pair[row]), padded, conv, outer_terms[row], how.two_sums);
        for (int c = 0; c < sums.channels; ++c)
            for (int y = row; y < sums.height; y += 2)
                std::copy_n(&rows.at(c, y / 2, 0), sums.width, &sums.at(c, y, 0));
    }
    return sums;
}

} // namespace upshade
