#pragma once

#include "read/onnx/features.h"
#include "read/onnx/graph.h"

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace upshade::onnx {

using Value = std::variant<Constant, Features>;

/// A node with the values of its inputs. Asking for one that is missing, or of the other kind,
/// throws an Error.
struct Call {
    const GraphNode& node;
    int opset = 0;
    /// Null where an optional input is left out.
    std::vector<const Value*> inputs;
    /// Which of the node's outputs is wanted.
    std::size_t output = 0;
    /// Overrides that of convolutions.
    std::optional<Padding> padding;
    /// The same call for a picture that has so many more rows and columns. Of its features only the
    /// shapes hold. Empty if the graph is for one size, and the call does not ask which.
    std::function<Call(int excess)> for_larger_picture;

    bool has(std::size_t index) const { return index < inputs.size() && inputs[index] != nullptr; }
    bool is_constant(std::size_t index) const;
    const Value& value(std::size_t index) const;
    DataType type(std::size_t index) const;
    const Shape& shape(std::size_t index) const;
    Shape apparent_shape(std::size_t index) const;
    const Features& features(std::size_t index) const;
    const Numbers& constant(std::size_t index) const;
    /// A constant that is the same for pictures of every size.
    const Numbers& weights(std::size_t index) const;
    float scalar(std::size_t index) const;

    /// Attributes.
    std::string word(std::string_view name, std::string_view otherwise) const;
    float number(std::string_view name, float otherwise) const;
    std::int64_t integer(std::string_view name, std::int64_t otherwise) const;
    Integers integers(std::string_view name, Integers otherwise = {}) const;

    /// A list that older opsets give as an attribute and newer ones as an input.
    Integers list(std::string_view name, std::size_t index, Integers otherwise = {}) const;
};

// These operators treat constants and features alike.

/// What Cast or CastLike makes.
DataType cast_type(const Call& call);
/// The shape after Reshape, Flatten, Squeeze or Unsqueeze.
Shape reshaped(const Call& call);
/// Marks the listed axes.
std::vector<bool> among(const Integers& axes, std::size_t rank);
/// Transpose's order of axes.
Integers axis_order(const Call& call);
/// `count` elements of one axis.
struct Range {
    std::size_t axis = 0;
    std::int64_t first = 0;
    std::int64_t count = 0;
    std::int64_t step = 1;
};
/// What Slice keeps.
std::vector<Range> sliced(const Call& call);
/// Concat's axis and the shape of its result.
std::pair<std::size_t, Shape> joined(const Call& call);

} // namespace upshade::onnx
