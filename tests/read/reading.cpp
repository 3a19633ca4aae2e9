#include "read/reading.h"

#include <algorithm>
#include <cmath>

namespace upshade::test {

bool holds(const Network& network, const NamedTensors& tensors) {
    std::vector<std::vector<float>> found;
    for (const Node& node : network.layers()) {
        if (const auto* conv = std::get_if<Conv>(&node.operation))
            found.insert(found.end(), {conv->weights, conv->bias});
        if (const auto* prelu = std::get_if<Prelu>(&node.operation))
            found.push_back(prelu->slopes);
    }
    return std::ranges::equal(found, tensors, {}, {},
                              [](const auto& named) { return named.second.values; });
}

float largest_difference(const std::vector<float>& a, const std::vector<float>& b) {
    if (a.size() != b.size())
        return INFINITY;
    float largest = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        largest = std::isnan(a[i] - b[i]) ? INFINITY : std::max(largest, std::abs(a[i] - b[i]));
    return largest;
}

Image scatter(const Image& image, const Tensor& weight, const std::vector<float>& bias, int stride,
              int top, int left) {
    Image result(weight.shape[1], image.width * stride, image.height * stride);
    for (int o = 0; o < result.channels; ++o)
        std::ranges::fill(result.plane(o), bias[o]);
    const Shape strides = row_major_strides(weight.shape);
    for (std::int64_t w = 0; w < std::ssize(weight.values); ++w) {
        const auto index = [&](int axis) -> int { return w / strides[axis] % weight.shape[axis]; };
        for (int y = 0; y < image.height; ++y)
            for (int x = 0; x < image.width; ++x) {
                const int row = y * stride + index(2) - top;
                const int column = x * stride + index(3) - left;
                if (row >= 0 && row < result.height && column >= 0 && column < result.width)
                    result.at(index(1), row, column) += weight.values[w] * image.at(index(0), y, x);
            }
    }
    return result;
}

} // namespace upshade::test
