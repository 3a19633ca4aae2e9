#include "read/onnx/folding.h"

#include "core/error.h"
#include "core/half.h"
#include "core/limits.h"

#include <algorithm>
#include <cmath>

namespace upshade::onnx {
namespace {

constexpr std::int64_t most_computed = limits::tensor_values;

Constant literal(const GraphNode& node) {
    if (node.numbers.size() != 1 || node.numbers.contains("sparse_value"))
        fail("expected one dense tensor of numbers");
    return node.numbers.begin()->second;
}

Numbers shape_tensor(const Call& call) {
    const Shape shape = call.apparent_shape(0);
    const auto bound = [&](std::int64_t axis) {
        return std::clamp<std::int64_t>(axis < 0 ? axis + std::ssize(shape) : axis, 0,
                                        std::ssize(shape));
    };
    Numbers result{{}, true, !call.is_constant(0)};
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
    std::optional<Numbers> result = compute(call);
    if (!result)
        return nullptr;
    for (std::size_t index = 0; index < call.inputs.size(); ++index)
        if (call.has(index) && call.is_constant(index) && call.constant(index).follows_size)
            result->follows_size = true;
    return std::make_shared<Numbers>(std::move(*result));
}

std::optional<Numbers> ConstantFolder::compute(const Call& call) {
    const std::string& type = call.node.type;
    if (type == "Shape")
        return shape_tensor(call);
    if (type == "Add" || type == "Sub" || type == "Mul" || type == "Div" || type == "Mod")
        return arithmetic(call);
    if (type == "Concat")
        return concat(call);
    if (type == "Gather")
        return gather(call);
    if (type == "Slice")
        return slice(call);
    if (type == "Floor")
        return mapped(call.constant(0), false, [](float v) { return std::floor(v); });
    if (type == "Ceil")
        return mapped(call.constant(0), false, [](float v) { return std::ceil(v); });
    if (type == "Neg")
        return mapped(call.constant(0), call.constant(0).integral, [](float v) { return -v; });
    if (type == "Reshape" || type == "Squeeze" || type == "Unsqueeze") {
        const Shape shape = reshaped(call);
        return strided(call.constant(0), shape, row_major_strides(shape));
    }
    if (type == "Transpose") {
        const Integers order = axis_order(call);
        return strided(call.constant(0), permuted(call.shape(0), order),
                       permuted(row_major_strides(call.shape(0)), order));
    }
    if (type == "Expand") {
        const Shape shape = broadcast(call.shape(0), call.constant(1).integers());
        return strided(call.constant(0), shape, broadcast_strides(call.shape(0), shape));
    }
    if (type == "ConstantOfShape") {
        const auto filling = call.node.numbers.find("value");
        Numbers result = allocate(call.constant(0).integers(),
                                  filling != call.node.numbers.end() && filling->second->integral);
        std::ranges::fill(result.values, call.number("value", 0));
        return result;
    }
    if (type == "Cast") {
        switch (elements_of(call.integer("to", 0))) {
        case Elements::integral:
            return mapped(call.constant(0), true, [](float v) { return std::trunc(v); });
        case Elements::half:
            return mapped(call.constant(0), false, [](float v) { return from_half(to_half(v)); });
        case Elements::wide:
            return mapped(call.constant(0), false, [](float v) { return v; });
        case Elements::other:
            fail("it casts to type {}; expected floats or 32- or 64-bit integers",
                 call.integer("to", 0));
        }
    }
    return std::nullopt;
}

Numbers ConstantFolder::allocate(Shape shape, bool integral) {
    const std::int64_t count = element_count(shape, countable_elements);
    allocated_ += count;
    if (allocated_ > most_computed)
        fail("the graph computes more than {} constants; fold them when exporting", most_computed);
    return {{std::move(shape), std::vector<float>(count)}, integral};
}

Numbers ConstantFolder::strided(const Numbers& source, Shape shape, const Integers& strides,
                                std::int64_t start) {
    Numbers result = allocate(std::move(shape), source.integral);
    for (std::int64_t i = 0; i < std::ssize(result.values); ++i)
        result.values[i] = source.values[start + locate(i, result.shape, strides)];
    return result;
}

Numbers ConstantFolder::mapped(const Numbers& source, bool integral, float (*function)(float)) {
    Numbers result = allocate(source.shape, integral);
    std::ranges::transform(source.values, result.values.begin(), function);
    return result;
}

Numbers ConstantFolder::arithmetic(const Call& call) {
    const Shape shape = broadcast(call.shape(0), call.shape(1));
    const auto operand = [&](std::size_t index) {
        return strided(call.constant(index), shape, broadcast_strides(call.shape(index), shape));
    };
    Numbers result = operand(0);
    const std::string_view type = call.node.type;
    const bool sign_of_divisor = call.integer("fmod", 0) == 0;
    std::ranges::transform(
        result.values, operand(1).values, result.values.begin(), [&](float a, float b) {
            if (type == "Mod")
                return sign_of_divisor ? a - b * std::floor(a / b) : std::fmod(a, b);
            if (type == "Div")
                return result.integral ? std::trunc(a / b) : a / b;
            return type == "Mul" ? a * b : type == "Add" ? a + b : a - b;
        });
    return result;
}

Numbers ConstantFolder::concat(const Call& call) {
    const auto [axis, shape] = joined(call);
    Numbers result = allocate(shape, call.constant(0).integral);
    const Integers strides = row_major_strides(shape);
    std::int64_t start = 0;
    for (std::size_t index = 0; index < call.inputs.size(); ++index) {
        const Numbers& piece = call.constant(index);
        for (std::int64_t i = 0; i < std::ssize(piece.values); ++i)
            result.values[start + locate(i, piece.shape, strides)] = piece.values[i];
        start += piece.shape[axis] * strides[axis];
    }
    return result;
}

Numbers ConstantFolder::gather(const Call& call) {
    const Numbers& list = call.constant(0);
    if (list.shape.size() != 1)
        fail("it gathers from shape {}; upshade gathers only from lists", shape_text(list.shape));
    Numbers result = allocate(call.shape(1), list.integral);
    std::ranges::transform(
        call.constant(1).integers(), result.values.begin(),
        [&](std::int64_t index) { return list.values[axis_index(index, list.values.size())]; });
    return result;
}

Numbers ConstantFolder::slice(const Call& call) {
    Shape shape = call.shape(0);
    Integers strides = row_major_strides(shape);
    std::int64_t start = 0;
    for (const Range& range : sliced(call)) {
        shape[range.axis] = range.count;
        start += range.first * strides[range.axis];
        strides[range.axis] *= range.step;
    }
    return strided(call.constant(0), shape, strides, start);
}

} // namespace upshade::onnx
