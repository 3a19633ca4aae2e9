#pragma once

#include "read/file_writers.h"
#include "read/model.h"

namespace upshade::test {

inline Network read_bytes(const std::string& bytes, const ReadOptions& options = {}) {
    return read_model(bytes, {}, options);
}

template <typename Kind>
std::vector<Kind> operations_of(const Network& network) {
    std::vector<Kind> found;
    for (const Node& node : network.layers())
        if (const auto* operation = std::get_if<Kind>(&node.operation))
            found.push_back(*operation);
    return found;
}

/// Whether the network's weights, biases and slopes are exactly these, in this order.
bool holds(const Network& network, const NamedTensors& tensors);

/// Infinite if the counts differ or a value is NaN.
float largest_difference(const std::vector<float>& a, const std::vector<float>& b);

/// A transposed convolution by its definition: each input pixel scatters a copy of the kernel.
Image scatter(const Image& image, const Tensor& weight, const std::vector<float>& bias, int stride,
              int top, int left);

} // namespace upshade::test
