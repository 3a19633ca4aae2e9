#include "numerics/calm_filter.h"

#include "graph/convolve.h"
#include "graph/detail.h"
#include "numerics/least_squares.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

constexpr int filter_window = 5;
constexpr int filter_radius = filter_window / 2;
/// Pixels with more detail than this would sway the fit, and few networks skip them.
constexpr float most_fitted_detail = 2.0F / 255;
/// In calm areas a smaller weight changes no pixel by a hundredth of a level.
constexpr double least_weight = 1e-4;

/// Where a result is clamped, the network was never told what to give.
bool reaches_black_or_white(const Response& response) {
    return std::ranges::any_of(response.output.values, [](float v) { return v <= 0 || v >= 1; });
}

std::vector<double> channels_at(const Image& image, int y, int x) {
    std::vector<double> values(image.channels);
    for (int c = 0; c < image.channels; ++c)
        values[c] = image.at(c, y, x);
    return values;
}

/// With only its bias and its middle tap.
Conv fit_flat_areas(std::span<const Response> flat) {
    const int inputs = flat.front().picture.channels;
    const int outputs = flat.front().layers.channels;
    LeastSquares fit(inputs + 1, outputs);
    for (const Response& response : flat)
        if (!reaches_black_or_white(response)) {
            std::vector<double> terms = channels_at(response.picture, 0, 0);
            terms.push_back(1);
            fit.add(terms, channels_at(response.layers, 0, 0));
        }
    Conv filter{outputs, inputs, filter_window, Padding::edge,
                std::vector<float>(outputs * inputs * filter_window * filter_window)};
    for (const std::vector<double>& weights : std::move(fit).solve()) {
        const auto output = static_cast<int>(filter.bias.size());
        for (int i = 0; i < inputs; ++i)
            filter.weight(output, i, filter_radius, filter_radius) = static_cast<float>(weights[i]);
        filter.bias.push_back(static_cast<float>(weights.back()));
    }
    return filter;
}

/// The terms are the window's differences from its middle, which are zero in a flat area.
void add_pixels(LeastSquares& fit, const Response& response, const Conv& for_flat_areas) {
    const Image padded = pad(response.picture, filter_radius, Padding::edge);
    const Image detail = squared_detail(response.picture);
    Image rest = convolve(response.picture, for_flat_areas);
    std::ranges::transform(response.layers.values, rest.values, rest.values.begin(), std::minus{});
    std::vector<double> terms;
    for (int y = 0; y < rest.height; ++y)
        for (int x = 0; x < rest.width; ++x) {
            if (detail.at(0, y, x) > most_fitted_detail * most_fitted_detail)
                continue;
            terms.clear();
            for (int c = 0; c < padded.channels; ++c)
                for (int tap = 0; tap < filter_window * filter_window; ++tap)
                    terms.push_back(padded.at(c, y + tap / filter_window, x + tap % filter_window) -
                                    response.picture.at(c, y, x));
            fit.add(terms, channels_at(rest, y, x));
        }
}

} // namespace

Conv fit_calm_filter(std::span<const Response> flat, std::span<const Response> faint) {
    Conv filter = fit_flat_areas(flat);
    constexpr int taps = filter_window * filter_window;
    LeastSquares fit(filter.inputs * taps, filter.outputs);
    for (const Response& response : faint)
        if (!reaches_black_or_white(response))
            add_pixels(fit, response, filter);
    const Matrix weights = std::move(fit).solve();
    for (int o = 0; o < filter.outputs; ++o)
        for (int i = 0; i < filter.inputs * taps; ++i)
            if (const auto weight = static_cast<float>(weights[o][i]);
                std::abs(weight) >= least_weight) {
                filter.weights[o * filter.inputs * taps + i] += weight;
                filter.weight(o, i / taps, filter_radius, filter_radius) -= weight;
            }
    return filter;
}

} // namespace upshade
