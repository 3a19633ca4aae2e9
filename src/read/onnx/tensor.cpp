#include "read/onnx/tensor.h"

#include "core/error.h"
#include "core/limits.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace upshade::onnx {

bool is_float(DataType type) {
    return type == DataType::float16 || type == DataType::float32 || type == DataType::float64;
}

Integers Numbers::integers() const {
    // The longest lists are those that split channels.
    if (std::ssize(values) > limits::channels)
        fail("expected a short list of sizes or axes, found {} values", values.size());
    Integers list;
    for (const double value : values) {
        if (value != std::floor(value))
            fail("expected a whole number, found {}", value);
        list.push_back(static_cast<std::int64_t>(std::clamp(value, -0x1p31, 0x1p31)));
    }
    return list;
}

std::size_t axis_index(std::int64_t axis, std::size_t rank) {
    const auto count = static_cast<std::int64_t>(rank);
    if (axis < -count || axis >= count)
        fail("index {} is out of range: there are {}", axis, rank);
    return axis < 0 ? axis + count : axis;
}

Shape broadcast(const Shape& a, const Shape& b) {
    Shape result = a.size() >= b.size() ? a : b;
    const Shape& shorter = a.size() >= b.size() ? b : a;
    const auto shared = std::span(result).last(shorter.size());
    for (std::size_t axis = 0; axis < shorter.size(); ++axis) {
        if (shared[axis] == 1)
            shared[axis] = shorter[axis];
        else if (shorter[axis] != 1 && shorter[axis] != shared[axis])
            fail("its inputs differ in size along axis {}", result.size() - shorter.size() + axis);
    }
    element_count(result, countable_elements);
    return result;
}

Integers broadcast_strides(const Shape& from, const Shape& to) {
    Integers strides = row_major_strides(from);
    for (std::size_t axis = 0; axis < from.size(); ++axis)
        if (from[axis] == 1)
            strides[axis] = 0;
    strides.insert(strides.begin(), to.size() - from.size(), 0);
    return strides;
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
            fail("its inputs differ in size, other than along axis {}", axis);
        result[axis] += shape[axis];
        element_count(result, countable_elements);
    }
    return result;
}

} // namespace upshade::onnx
