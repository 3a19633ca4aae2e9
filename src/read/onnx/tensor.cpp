#include "read/onnx/tensor.h"

#include "base/error.h"
#include "base/limits.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace upshade::onnx {
namespace {

constexpr std::int64_t most_elements = std::int64_t{1} << 48;

} // namespace

Integers Tensor::integers() const {
    // Nothing lists more than a start and an end for each axis.
    if (values.size() > 2 * limits::tensor_axes)
        fail("expected a short list of sizes or axes, found {} values", values.size());
    Integers list;
    for (const float value : values) {
        if (value != std::floor(value))
            fail("expected a whole number, found {}", value);
        list.push_back(static_cast<std::int64_t>(std::clamp(value, -0x1p31F, 0x1p31F)));
    }
    return list;
}

std::int64_t element_count(const Shape& shape) {
    if (shape.size() > limits::tensor_axes)
        fail("a tensor has {} axes; expected at most {}", shape.size(), limits::tensor_axes);
    std::int64_t count = 1;
    for (const std::int64_t size : shape) {
        if (size < 0 || size > most_elements / count)
            fail("the shape {} is negative or too large", to_string(shape));
        count *= std::max<std::int64_t>(size, 1);
    }
    return std::ranges::count(shape, 0) > 0 ? 0 : count;
}

std::string to_string(const Integers& list) {
    return fmt::format("[{}]", fmt::join(list, ", "));
}

std::size_t axis_index(std::int64_t axis, std::size_t rank) {
    const auto count = static_cast<std::int64_t>(rank);
    if (axis < -count || axis >= count)
        fail("index {} is out of range: there are {}", axis, rank);
    return axis < 0 ? axis + count : axis;
}

Integers strides_of(const Shape& shape) {
    Integers strides(shape.size(), 1);
    for (std::size_t axis = shape.size(); axis > 1; --axis)
        strides[axis - 2] = strides[axis - 1] * shape[axis - 1];
    return strides;
}

Shape broadcast(const Shape& a, const Shape& b) {
    Shape result = a.size() >= b.size() ? a : b;
    const Shape& shorter = a.size() >= b.size() ? b : a;
    const auto shared = std::span(result).last(shorter.size());
    for (std::size_t axis = 0; axis < shorter.size(); ++axis) {
        if (shared[axis] == 1)
            shared[axis] = shorter[axis];
        else if (shorter[axis] != 1 && shorter[axis] != shared[axis])
            fail("the shapes of its inputs, {} and {}, do not match", to_string(a), to_string(b));
    }
    element_count(result);
    return result;
}

Integers broadcast_strides(const Shape& from, const Shape& to) {
    Integers strides = strides_of(from);
    for (std::size_t axis = 0; axis < from.size(); ++axis)
        if (from[axis] == 1)
            strides[axis] = 0;
    strides.insert(strides.begin(), to.size() - from.size(), 0);
    return strides;
}

std::int64_t locate(std::int64_t index, const Shape& shape, const Integers& strides) {
    std::int64_t place = 0;
    for (std::size_t axis = shape.size(); axis-- > 0; index /= shape[axis])
        place += index % shape[axis] * strides[axis];
    return place;
}

Integers permuted(const Integers& list, const Integers& order) {
    Integers result;
    for (const std::int64_t index : order)
        result.push_back(list[index]);
    return result;
}

Shape concatenated(const std::vector<Shape>& shapes, std::size_t axis) {
    Shape result = shapes.front();
    result[axis] = 0;
    for (const Shape& shape : shapes) {
        Shape expected = result;
        expected[axis] = shape.size() == result.size() ? shape[axis] : 0;
        if (shape != expected)
            fail("cannot join shapes {} and {} along axis {}", to_string(shapes.front()),
                 to_string(shape), axis);
        result[axis] += shape[axis];
        element_count(result);
    }
    return result;
}

} // namespace upshade::onnx
