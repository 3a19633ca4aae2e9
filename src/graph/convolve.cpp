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

Image convolve_groups(const Image& image, const Conv& conv, const Convolving& how) {
    Conv group{conv.outputs / conv.groups, conv.group_inputs(), conv.kernel, conv.padding};
    Convolving its_way = how;
    Image result(conv.outputs, image.width, image.height);
    for (int index = 0; index < conv.groups; ++index) {
        const auto share = [&](const std::vector<float>& all) {
            const auto each = std::ssize(all) / conv.groups;
            return std::vector(all.begin() + index * each, all.begin() + (index + 1) * each);
        };
        group.weights = share(conv.weights);
        group.bias = share(conv.bias);
        its_way.zeros = share(how.zeros);
        const Image inputs = channels_of(image, index * group.inputs, group.inputs);
        std::ranges::copy(convolve(inputs, group, its_way).values,
                          result.plane(index * group.outputs).data());
    }
    return result;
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
            const std::optional<int> inside = padded_position(y - margin, image.height, padding);
            if (!inside)
                continue;
            const float* from = &image.at(c, *inside, 0);
            float* row = &padded.at(c, y, margin);
            std::copy_n(from, image.width, row);
            for (int x = 1; padding != Padding::zero && x <= margin; ++x)
                for (const int outside : {-x, image.width - 1 + x})
                    row[outside] = from[padded_position(outside, image.width, padding).value_or(0)];
        }
    return padded;
}

Image convolve(const Image& image, const Conv& conv, const Convolving& how) {
    if (conv.groups > 1)
        return convolve_groups(image, conv, how);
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
