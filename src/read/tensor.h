#pragma once

#include "core/limits.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace upshade {

using Shape = std::vector<std::int64_t>;

/// Values in row-major order.
struct Tensor {
    Shape shape;
    std::vector<float> values;
};

enum class Element { f16, bf16, f32, f64 };

int size_of(Element element);

/// Where a tensor's values lie in a run of bytes. Strides and the offset count elements.
struct TensorLayout {
    Element element = Element::f32;
    Shape shape;
    Shape strides;
    std::int64_t offset = 0;
    bool big_endian = false;
};

/// For a shape whose values are never stored, such as that of a picture in a graph.
constexpr std::int64_t countable_elements = std::int64_t{1} << 48;

/// Refuses negative sides and more than `most` elements, without overflowing.
std::int64_t element_count(const Shape& shape, std::int64_t most = limits::tensor_values);

Shape row_major_strides(const Shape& shape);

/// Where element `index` of a row-major `shape` lies, if its axes have `strides` instead.
std::int64_t locate(std::int64_t index, const Shape& shape, const Shape& strides);

/// Refuses a layout that reaches outside `bytes`.
Tensor decode_tensor(std::string_view bytes, const TensorLayout& layout);

/// As decode_tensor, for `bytes` that must hold the tensor and nothing else.
Tensor decode_whole_tensor(std::string_view bytes, const TensorLayout& layout);

/// Up to eight bytes as a number.
std::uint64_t little_endian(std::string_view bytes);

/// As "[8, 1, 3, 3]".
std::string shape_text(const Shape& shape);

} // namespace upshade
