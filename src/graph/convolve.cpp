#include "graph/convolve.h"

#include "graph/border_terms.h"
#include "graph/sums_of_products.h"

#include <algorithm>

namespace upshade {
namespace {

/// The products of a sum in the order in which they are added, for the inputs that are `parity`
/// modulo `stride`.
std::vector<Tap> taps_of(const Conv& conv, const Image& padded, int inputs_by_column, int stride,
                         int parity) {
    const int side = conv.kernel;
    const int group = std::max(inputs_by_column, 1);
    std::vector<Tap> taps;
    taps.reserve(std::size_t{1} * conv.inputs * side * side);
    for (int first = 0; first < conv.inputs; first += group)
        for (int outer = 0; outer < side; ++outer)
            for (int inner = 0; inner < side; ++inner) {
                const int x = inputs_by_column > 0 ? outer : inner;
                const int y = inputs_by_column > 0 ? inner : outer;
                for (int i = first; i < std::min(first + group, conv.inputs); ++i)
                    if (stride == 1 || i % stride == parity)
                        taps.push_back({&padded.at(i, y, x) - padded.values.data(),
                                        (i * side + y) * side + x});
            }
    return taps;
}

} // namespace

Image pad(const Image& image, int margin, Padding padding, std::span<const float> zeros) {
    Image padded(0, image.width + 2 * margin, image.height + 2 * margin);
    padded.channels = image.channels;
    // Room for what `convolve` appends.
    padded.values.reserve(padded.area() * padded.channels + most_lanes);
    padded.values.resize(padded.area() * padded.channels);
    for (int c = 0; c < std::ssize(zeros); ++c)
        std::ranges::fill(padded.plane(c), zeros[c]);
    for (int c = 0; c < image.channels; ++c)
        for (int y = 0; y < padded.height; ++y) {
            const int inside = std::clamp(y - margin, 0, image.height - 1);
            if (padding == Padding::zero && inside != y - margin)
                continue;
            const float* from = &image.at(c, inside, 0);
            float* row = &padded.at(c, y, 0);
            std::copy_n(from, image.width, row + margin);
            if (padding == Padding::edge) {
                std::fill_n(row, margin, from[0]);
                std::fill_n(row + margin + image.width, margin, from[image.width - 1]);
            }
        }
    return padded;
}

Image convolve(const Image& image, const Conv& conv, const Convolving& how) {
    Image padded = pad(image, conv.kernel / 2, conv.padding, how.zeros);
    padded.values.resize(padded.values.size() + most_lanes);
    std::vector<std::vector<Tap>> sums(how.two_sums ? 2 : 1);
    for (int i = 0; i < std::ssize(sums); ++i)
        sums[i] = taps_of(conv, padded, how.inputs_by_column, static_cast<int>(sums.size()), i);
    Image result(conv.outputs, image.width, image.height);
    sums_of_products(padded, conv, sums, how, result);
    add_border_terms(result, image, conv);
    return result;
}

} // namespace upshade
