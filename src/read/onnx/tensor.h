#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace upshade::onnx {

using Integers = std::vector<std::int64_t>;
using Shape = Integers;

/// The kinds of element that Cast tells apart.
enum class Elements { integral, half, wide, other };

/// `type` is a TensorProto.DataType.
Elements elements_of(std::int64_t type);

/// A row-major constant. Floats serve for its integers too, which are small sizes and indices.
struct Tensor {
    Shape shape;
    std::vector<float> values;
    bool integral = false;
    /// Computed from the picture's size, so it may say how large a result is but is no weight.
    bool follows_size = false;

    /// Saturated to 32 bits, so that arithmetic on them cannot overflow.
    Integers integers() const;
};

using Constant = std::shared_ptr<const Tensor>;

/// Refuses a shape with a negative size, too many axes or too many elements to count.
std::int64_t element_count(const Shape& shape);
std::string to_string(const Integers& list);

/// An axis as operators name it, negative ones counting from the end.
std::size_t axis_index(std::int64_t axis, std::size_t rank);

Integers strides_of(const Shape& shape);
/// The shape of an elementwise result.
Shape broadcast(const Shape& a, const Shape& b);
/// The strides that read a tensor of shape `from` as one of the broadcast shape `to`.
Integers broadcast_strides(const Shape& from, const Shape& to);

/// Where element `index` of a row-major `shape` lies, if its axes have `strides` instead.
std::int64_t locate(std::int64_t index, const Shape& shape, const Integers& strides);

Integers permuted(const Integers& list, const Integers& order);
/// The shape of tensors joined along `axis`.
Shape concatenated(const std::vector<Shape>& shapes, std::size_t axis);

} // namespace upshade::onnx
