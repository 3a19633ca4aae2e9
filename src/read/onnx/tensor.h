#pragma once

// ONNX's constants, and its rules for shapes.

#include "read/tensor.h"

#include <memory>

namespace upshade::onnx {

using Integers = std::vector<std::int64_t>;

/// Those of onnx.proto's DataType that are read. A file may hold any other number.
enum class DataType : std::int64_t {
    float32 = 1,
    int32 = 6,
    int64 = 7,
    boolean = 9,
    float16 = 10,
    float64 = 11
};

bool is_float(DataType type);

/// A constant tensor. Doubles hold every type exactly, but for integers beyond 2^53.
struct Numbers {
    Shape shape;
    std::vector<double> values;
    DataType type = DataType::float32;
    /// Computed from the picture's size, so it may say how large a result is but is no weight.
    bool follows_size = false;
    /// Of a picture's shape, the entries for the batch and the channels, which do not.
    std::size_t steady_entries = 0;

    /// Saturated to 32 bits, so that arithmetic on them cannot overflow.
    Integers integers() const;
    std::vector<float> floats() const { return {values.begin(), values.end()}; }
};

using Constant = std::shared_ptr<const Numbers>;

/// An axis as operators name it, negative ones counting from the end.
std::size_t axis_index(std::int64_t axis, std::size_t rank);

// Errors name no sizes, since those of the picture are only what it is traced with.

/// The shape of an elementwise result.
Shape broadcast(const Shape& a, const Shape& b);
/// The strides that read a tensor of shape `from` as one of the broadcast shape `to`.
Integers broadcast_strides(const Shape& from, const Shape& to);

Integers permuted(const Integers& list, const Integers& order);
/// The shape of tensors joined along `axis`.
Shape concatenated(const std::vector<Shape>& shapes, std::size_t axis);

} // namespace upshade::onnx
