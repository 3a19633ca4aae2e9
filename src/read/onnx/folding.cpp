#include "read/onnx/folding.h"

#include "core/error.h"
#include "core/half.h"
#include "core/limits.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace upshade::onnx {
namespace {

constexpr std::int64_t most_computed = limits::tensor_values;
constexpr std::int64_t most_widened = limits::weights;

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
    Numbers result{.type = DataType::int64, .follows_size = !call.is_constant(0)};
    const std::int64_t end = bound(call.integer("end", std::ssize(shape)));
    for (std::int64_t axis = bound(call.integer("start", 0)); axis < end; ++axis)
        result.values.push_back(static_cast<double>(shape[axis]));
    result.shape = {std::ssize(result.values)};
    if (result.follows_size && shuffle_of(call.features(0)))
        result.steady_entries = std::max<std::int64_t>(2 - bound(call.integer("start", 0)), 0);
    result.follows_size &= result.steady_entries < result.values.size();
    return result;
}

/// What a tensor of the type holds for `value`.
double stored_as(DataType type, double value) {
    switch (type) {
    case DataType::float64:
        return value;
    case DataType::float32:
        return static_cast<float>(value);
    case DataType::float16:
        return from_half(to_half(static_cast<float>(value)));
    case DataType::boolean:
        return value != 0 ? 1 : 0;
    case DataType::int32:
    case DataType::int64:
        if (!(std::abs(value) < (type == DataType::int32 ? 0x1p31 : 0x1p53)))
            fail("it makes an integer that overflows, or divides one by zero");
        return std::trunc(value);
    }
    fail("it casts to type {}; expected floats, booleans or 32- or 64-bit integers",
         static_cast<std::int64_t>(type));
}

Numbers only(const Numbers& list) {
    if (list.values.size() != 1)
        fail("'value' has {} values; expected one", list.values.size());
    return {{}, list.values, list.type};
}

[[noreturn]] void refuse_decision() {
    fail("it decides by the picture's size, and a shader treats every size alike");
}

/// Whether it picks the batch or the channels from a shape, as a norm does to count them.
bool takes_steady_entries(const Call& call) {
    if (call.node.type == "Slice" && call.constant(0).steady_entries > 0)
        return std::ranges::all_of(sliced(call), [&](const Range& range) {
            return range.step == 1 &&
                   std::cmp_less_equal(range.first + range.count, call.constant(0).steady_entries);
        });
    return call.node.type == "Gather" &&
           std::ranges::all_of(call.constant(1).integers(), [&](std::int64_t index) {
               return axis_index(index, call.constant(0).values.size()) <
                      call.constant(0).steady_entries;
           });
}

double modulo(double a, double b, bool sign_of_divisor) {
    const double rest = std::fmod(a, b);
    return sign_of_divisor && rest * b < 0 ? rest + b : rest;
}

} // namespace

Constant ConstantFolder::fold(const Call& call) {
    if (call.node.type == "Constant")
        return literal(call.node);
    if (call.node.type == "Cast" || call.node.type == "CastLike")
        return cast_type(call) == call.type(0)
                   ? std::get<Constant>(call.value(0))
                   : std::make_shared<Numbers>(cast(call.constant(0), cast_type(call)));
    std::optional<Numbers> result = compute(call);
    if (!result)
        return nullptr;
    for (std::size_t index = takes_steady_entries(call) ? 1 : 0; index < call.inputs.size();
         ++index)
        if (call.has(index) && call.is_constant(index) && call.constant(index).follows_size)
            result->follows_size = true;
    return std::make_shared<Numbers>(std::move(*result));
}

std::optional<Numbers> ConstantFolder::compute(const Call& call) {
    const std::string& type = call.node.type;
    if (type == "Shape")
        return shape_tensor(call);
    if (type == "Add" || type == "Sub" || type == "Mul" || type == "Div" || type == "Mod" ||
        type == "Pow")
        return arithmetic(call);
    if (type == "Equal")
        return equal(call);
    if (type == "Where")
        return where(call);
    if (type == "Concat")
        return concat(call);
    if (type == "Gather")
        return gather(call);
    if (type == "Slice")
        return slice(call);
    if (type == "Floor")
        return mapped(call.constant(0), [](double v) { return std::floor(v); });
    if (type == "Ceil")
        return mapped(call.constant(0), [](double v) { return std::ceil(v); });
    if (type == "Sqrt")
        return mapped(call.constant(0), [](double v) { return std::sqrt(v); });
    if (type == "Reciprocal")
        return mapped(call.constant(0), [](double v) { return 1 / v; });
    if (type == "Neg")
        return mapped(call.constant(0), [](double v) { return -v; });
    if (type == "Reshape" || type == "Squeeze" || type == "Unsqueeze") {
        const Shape shape = reshaped(call);
        return strided(call.constant(0), shape, row_major_strides(shape));
    }
    if (type == "Transpose") {
        const Integers order = axis_order(call);
        return strided(call.constant(0), permuted(call.shape(0), order),
                       permuted(row_major_strides(call.shape(0)), order));
    }
    if (type == "Expand")
        return expanded(call.constant(0), broadcast(call.shape(0), call.constant(1).integers()));
    if (type == "ConstantOfShape") {
        const auto filling = call.node.numbers.find("value");
        return expanded(filling == call.node.numbers.end() ? Numbers{{}, {0}}
                                                           : only(*filling->second),
                        call.constant(0).integers());
    }
    return std::nullopt;
}

Numbers ConstantFolder::allocate(Shape shape, DataType type) {
    const std::int64_t count = element_count(shape, countable_elements);
    allocated_ += count;
    if (allocated_ > most_computed)
        fail("the graph computes more than {} constants; fold them when exporting", most_computed);
    return {std::move(shape), std::vector<double>(count), type};
}

Numbers ConstantFolder::strided(const Numbers& source, Shape shape, const Integers& strides,
                                std::int64_t start) {
    Numbers result = allocate(std::move(shape), source.type);
    for (std::int64_t i = 0; i < std::ssize(result.values); ++i)
        result.values[i] = source.values[start + locate(i, result.shape, strides)];
    return result;
}

Numbers ConstantFolder::expanded(const Numbers& source, const Shape& shape) {
    return strided(source, shape, broadcast_strides(source.shape, shape));
}

Numbers ConstantFolder::mapped(const Numbers& source, double (*function)(double)) {
    Numbers result = allocate(source.shape, source.type);
    std::ranges::transform(source.values, result.values.begin(), function);
    return result;
}

Numbers ConstantFolder::cast(const Numbers& source, DataType type) {
    if (source.follows_size && type == DataType::boolean)
        refuse_decision();
    // Files in fp16 often widen all their weights, which are within the limit already.
    const bool widens = source.type == DataType::float16 && is_float(type) && !source.follows_size;
    widened_ += widens ? std::ssize(source.values) : 0;
    if (widens && widened_ <= most_widened)
        return {source.shape, source.values, type};
    Numbers result = allocate(source.shape, type);
    result.follows_size = source.follows_size;
    std::ranges::transform(source.values, result.values.begin(),
                           [&](double value) { return stored_as(type, value); });
    return result;
}

Numbers ConstantFolder::arithmetic(const Call& call) {
    const Shape shape = broadcast(call.shape(0), call.shape(1));
    Numbers result = expanded(call.constant(0), shape);
    // As onnxruntime does, halves are computed in floats.
    const DataType precision = result.type == DataType::float16 ? DataType::float32 : result.type;
    const std::string_view type = call.node.type;
    const bool sign_of_divisor = call.integer("fmod", 0) == 0;
    const auto apply = [&](double a, double b) {
        a = stored_as(precision, a);
        b = stored_as(precision, b);
        return stored_as(precision, type == "Add"   ? a + b
                                    : type == "Sub" ? a - b
                                    : type == "Mul" ? a * b
                                    : type == "Div" ? a / b
                                    : type == "Pow" ? std::pow(a, b)
                                                    : modulo(a, b, sign_of_divisor));
    };
    std::ranges::transform(result.values, expanded(call.constant(1), shape).values,
                           result.values.begin(), apply);
    return result;
}

Numbers ConstantFolder::equal(const Call& call) {
    const Shape shape = broadcast(call.shape(0), call.shape(1));
    Numbers result = expanded(call.constant(0), shape);
    result.type = DataType::boolean;
    const bool of_size = call.constant(0).follows_size || call.constant(1).follows_size;
    std::ranges::transform(result.values, expanded(call.constant(1), shape).values,
                           result.values.begin(), [&](double a, double b) {
                               // PyTorch's expand looks for -1 in a shape, which no size is.
                               if (of_size && (b != -1 || a < -1))
                                   refuse_decision();
                               return a == b ? 1 : 0;
                           });
    return result;
}

Numbers ConstantFolder::where(const Call& call) {
    const Shape shape = broadcast(call.shape(0), broadcast(call.shape(1), call.shape(2)));
    const Numbers condition = expanded(call.constant(0), shape);
    const Numbers otherwise = expanded(call.constant(2), shape);
    Numbers result = expanded(call.constant(1), shape);
    for (std::size_t i = 0; i < result.values.size(); ++i)
        if (condition.values[i] == 0)
            result.values[i] = otherwise.values[i];
    return result;
}

Numbers ConstantFolder::concat(const Call& call) {
    const auto [axis, shape] = joined(call);
    Numbers result = allocate(shape, call.constant(0).type);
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
    Numbers result = allocate(call.shape(1), list.type);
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
