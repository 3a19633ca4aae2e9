#include "read/onnx/folding.h"

#include "base/error.h"
#include "base/half.h"
#include "base/limits.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace upshade::onnx {
namespace {

constexpr std::int64_t most_computed = limits::tensor_values;

Constant literal(const GraphNode& node) {
    if (node.numbers.size() != 1 || node.numbers.contains("sparse_value"))
        fail("expected one dense tensor of numbers");
    return node.numbers.begin()->second;
}

Tensor shape_tensor(const Call& call) {
    const Shape& shape = call.shape(0);
    const auto bound = [&](std::int64_t axis) {
        return std::clamp<std::int64_t>(axis < 0 ? axis + std::ssize(shape) : axis, 0,
                                        std::ssize(shape));
    };
    Tensor result{.integral = true, .follows_size = !call.is_constant(0)};
    const std::int64_t end = bound(call.integer("end", std::ssize(shape)));
    for (std::int64_t axis = bound(call.integer("start", 0)); axis < end; ++axis)
        result.values.push_back(static_cast<float>(shape[axis]));
    result.shape = {std::ssize(result.values)};
    return result;
}

} // namespace

Constant ConstantFolder::fold(const Call& call) {
    if (call.node.type == "Constant")
        return literal(call.node);
    if (call.node.type == "Cast" && elements_of(call.integer("to", 0)) == Elements::wide &&
        !call.constant(0).integral)
        return std::get<Constant>(call.value(0));
    std::optional<Tensor> result = compute(call);
    if (!result)
        return nullptr;
    for (std::size_t index = 0; index < call.inputs.size(); ++index)
        if (call.has(index) && call.is_constant(index) && call.constant(index).follows_size)
            result->follows_size = true;
    return std::make_shared<Tensor>(std::move(*result));
}

std::optional<Tensor> ConstantFolder::compute(const Call& call) {
    const std::string& type = call.node.type;
    if (type == "Shape")
        return shape_tensor(call);
    if (type == "Add" || type == "Sub" || type == "Mul" || type == "Div")
        return arithmetic(call);
    if (type == "Concat")
        return concat(call);
    if (type == "Gather")
        return gather(call);
    if (type == "Slice")
        return slice(call);
    if (type == "Floor")
        return rounded(call.constant(0), false, [](float v) { return std::floor(v); });
    if (type == "Reshape" || type == "Squeeze" || type == "Unsqueeze") {
        const Shape shape = reshaped(call);
        return strided(call.constant(0), shape, strides_of(shape));
    }
    if (type == "Transpose") {
        const Integers order = axis_order(call);
        return strided(call.constant(0), permuted(call.shape(0), order),
                       permuted(strides_of(call.shape(0)), order));
    }
    if (type == "Expand") {
        const Shape shape = broadcast(call.shape(0), call.constant(1).integers());
        return strided(call.constant(0), shape, broadcast_strides(call.shape(0), shape));
    }
    if (type == "ConstantOfShape") {
        const auto filling = call.node.numbers.find("value");
        Tensor result = allocate(call.constant(0).integers(),
                                 filling != call.node.numbers.end() && filling->second->integral);
        std::ranges::fill(result.values, call.number("value", 0));
        return result;
    }
    if (type == "Cast") {
        switch (elements_of(call.integer("to", 0))) {
        case Elements::integral:
            return rounded(call.constant(0), true, [](float v) { return std::trunc(v); });
        case Elements::half:
            return rounded(call.constant(0), false, [](float v) { return from_half(to_half(v)); });
        case Elements::wide:
            return rounded(call.constant(0), false, [](float v) { return v; });
        case Elements::other:
            fail("it casts to type {}; expected floats or 32- or 64-bit integers",
                 call.integer("to", 0));
        }
    }
    return std::nullopt;
}

Tensor ConstantFolder::allocate(Shape shape, bool integral) {
    const std::int64_t count = element_count(shape);
    allocated_ += count;
    if (allocated_ > most_computed)
        fail("the graph computes more than {} constants; fold them when exporting", most_computed);
    return {std::move(shape), std::vector<float>(count), integral};
}

Tensor ConstantFolder::strided(const Tensor& source, Shape shape, const Integers& strides,
                               std::int64_t start) {
    Tensor result = allocate(std::move(shape), source.integral);
    for (std::int64_t i = 0; i < std::ssize(result.values); ++i)
        result.values[i] = source.values[start + locate(i, result.shape, strides)];
    return result;
}

Tensor ConstantFolder::rounded(const Tensor& source, bool integral, float (*round)(float)) {
    Tensor result = allocate(source.shape, integral);
    std::ranges::transform(source.values, result.values.begin(), round);
    return result;
}

Tensor ConstantFolder::arithmetic(const Call& call) {
    const Shape shape = broadcast(call.shape(0), call.shape(1));
    const auto operand = [&](std::size_t index) {
        return strided(call.constant(index), shape, broadcast_strides(call.shape(index), shape));
    };
    Tensor result = operand(0);
    const std::string_view type = call.node.type;
    std::ranges::transform(result.values, operand(1).values, result.values.begin(),
                           [&](float a, float b) {
                               if (type == "Div")
                                   return result.integral ? std::trunc(a / b) : a / b;
                               return type == "Mul" ? a * b : type == "Add" ? a + b : a - b;
                           });
    return result;
}

Tensor ConstantFolder::concat(const Call& call) {
    const auto [axis, shape] = joined(call);
    Tensor result = allocate(shape, call.constant(0).integral);
    const Integers strides = strides_of(shape);
    std::int64_t start = 0;
    for (std::size_t index = 0; index < call.inputs.size(); ++index) {
        const Tensor& piece = call.constant(index);
        for (std::int64_t i = 0; i < std::ssize(piece.values); ++i)
            result.values[start + locate(i, piece.shape, strides)] = piece.values[i];
        start += piece.shape[axis] * strides[axis];
    }
    return result;
}

Tensor ConstantFolder::gather(const Call& call) {
    const Tensor& list = call.constant(0);
    if (list.shape.size() != 1)
        fail("it gathers from shape {}; upshade gathers only from lists", to_string(list.shape));
    Tensor result = allocate(call.shape(1), list.integral);
    std::ranges::transform(
        call.constant(1).integers(), result.values.begin(),
        [&](std::int64_t index) { return list.values[axis_index(index, list.values.size())]; });
    return result;
}

Tensor ConstantFolder::slice(const Call& call) {
    const Integers starts = call.constant(1).integers();
    const Integers ends = call.constant(2).integers();
    Integers leading(starts.size());
    std::iota(leading.begin(), leading.end(), 0);
    const Integers axes = call.list("axes", 3, leading);
    const Integers steps = call.list("steps", 4, Integers(starts.size(), 1));
    if (ends.size() != starts.size() || axes.size() != starts.size() ||
        steps.size() != starts.size() || std::ranges::count(steps, 0) > 0)
        fail("expected a start, an end and a step other than 0 for each axis");

    Shape shape = call.shape(0);
    Integers strides = strides_of(shape);
    std::int64_t start = 0;
    for (std::size_t i = 0; i < axes.size(); ++i) {
        const std::size_t axis = axis_index(axes[i], shape.size());
        const std::int64_t size = shape[axis];
        if (size == 0)
            continue;
        const std::int64_t backwards = steps[i] < 0 ? 1 : 0;
        const auto bound = [&](std::int64_t index, std::int64_t lowest) {
            return std::clamp(index < 0 ? index + size : index, lowest, size - backwards);
        };
        const std::int64_t first = bound(starts[i], 0);
        const std::int64_t distance = (bound(ends[i], -backwards) - first) * (1 - 2 * backwards);
        const std::int64_t step = std::abs(steps[i]);
        shape[axis] = std::max<std::int64_t>((distance + step - 1) / step, 0);
        start += first * strides[axis];
        strides[axis] *= shape[axis] > 1 ? steps[i] : 0;
    }
    return strided(call.constant(0), shape, strides, start);
}

} // namespace upshade::onnx
