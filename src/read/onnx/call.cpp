#include "read/onnx/call.h"

#include "core/error.h"

#include <algorithm>
#include <numeric>

namespace upshade::onnx {
namespace {

Shape reshape(const Shape& from, Shape to, bool zero_copies) {
    for (std::size_t axis = 0; axis < std::min(from.size(), to.size()); ++axis)
        if (zero_copies && to[axis] == 0)
            to[axis] = from[axis];
    if (const auto open = std::ranges::find(to, -1); open != to.end()) {
        *open = 1;
        *open = element_count(from, countable_elements) /
                std::max<std::int64_t>(element_count(to, countable_elements), 1);
    }
    if (element_count(to, countable_elements) != element_count(from, countable_elements))
        fail("its new shape does not fit its input; if the size of the graph's input is open, no "
             "shape within it may be fixed");
    return to;
}

Shape squeeze(const Shape& from, const Integers& axes) {
    const std::vector<bool> listed = among(axes, from.size());
    Shape to;
    for (std::size_t axis = 0; axis < from.size(); ++axis)
        if (axes.empty() ? from[axis] != 1 : !listed[axis])
            to.push_back(from[axis]);
    if (element_count(to, countable_elements) != element_count(from, countable_elements))
        fail("cannot squeeze axes {}, which are longer than 1", shape_text(axes));
    return to;
}

Shape unsqueeze(const Shape& from, const Integers& axes) {
    Shape to;
    auto next = from.begin();
    for (const bool added : among(axes, from.size() + axes.size()))
        to.push_back(added ? 1 : *next++);
    element_count(to, countable_elements);
    return to;
}

} // namespace

bool Call::is_constant(std::size_t index) const {
    return std::holds_alternative<Constant>(value(index));
}

const Value& Call::value(std::size_t index) const {
    if (!has(index))
        fail("input {} is missing", index + 1);
    return *inputs[index];
}

DataType Call::type(std::size_t index) const {
    return is_constant(index) ? constant(index).type : features(index).type;
}

const Shape& Call::shape(std::size_t index) const {
    return is_constant(index) ? constant(index).shape : features(index).shape;
}

Shape Call::apparent_shape(std::size_t index) const {
    return is_constant(index) ? constant(index).shape : features(index).apparent_shape();
}

const Features& Call::features(std::size_t index) const {
    if (is_constant(index))
        fail("input {} is a constant; expected one that comes from the picture", index + 1);
    return std::get<Features>(value(index));
}

const Numbers& Call::constant(std::size_t index) const {
    if (!is_constant(index))
        fail("input {} comes from the picture; upshade reads it only as a constant", index + 1);
    return *std::get<Constant>(value(index));
}

const Numbers& Call::weights(std::size_t index) const {
    if (constant(index).follows_size)
        fail("input {} depends on the picture's size; expected a constant", index + 1);
    return constant(index);
}

float Call::scalar(std::size_t index) const {
    if (weights(index).values.size() != 1)
        fail("input {} has shape {}; expected one number", index + 1, shape_text(shape(index)));
    return weights(index).floats().front();
}

std::string Call::word(std::string_view name, std::string_view otherwise) const {
    const auto found = node.words.find(name);
    return found == node.words.end() ? std::string(otherwise) : found->second;
}

float Call::number(std::string_view name, float otherwise) const {
    const auto found = node.numbers.find(name);
    if (found == node.numbers.end())
        return otherwise;
    if (found->second->values.size() != 1)
        fail("'{}' has {} values; expected one", name, found->second->values.size());
    return found->second->floats().front();
}

std::int64_t Call::integer(std::string_view name, std::int64_t otherwise) const {
    const Integers values = integers(name, {otherwise});
    if (values.size() != 1)
        fail("'{}' has {} values; expected one", name, values.size());
    return values.front();
}

Integers Call::integers(std::string_view name, Integers otherwise) const {
    const auto found = node.numbers.find(name);
    return found == node.numbers.end() ? std::move(otherwise) : found->second->integers();
}

Integers Call::list(std::string_view name, std::size_t index, Integers otherwise) const {
    return has(index) ? constant(index).integers() : integers(name, std::move(otherwise));
}

DataType cast_type(const Call& call) {
    return call.node.type == "CastLike" ? call.type(1) : DataType{call.integer("to", 0)};
}

std::vector<bool> among(const Integers& axes, std::size_t rank) {
    std::vector<bool> listed(rank);
    for (const std::int64_t axis : axes)
        listed[axis_index(axis, rank)] = true;
    if (std::ranges::count(listed, true) != std::ssize(axes))
        fail("the list {} names an axis twice", shape_text(axes));
    return listed;
}

Shape reshaped(const Call& call) {
    if (call.node.type == "Reshape")
        return reshape(call.shape(0), call.constant(1).integers(),
                       call.integer("allowzero", 0) == 0);
    if (call.node.type == "Flatten") {
        const Shape& from = call.shape(0);
        const std::int64_t axis = call.integer("axis", 1);
        const auto end =
            axis == std::ssize(from)
                ? from.end()
                : from.begin() + static_cast<std::ptrdiff_t>(axis_index(axis, from.size()));
        return reshape(from, {element_count({from.begin(), end}, countable_elements), -1}, false);
    }
    const Integers axes = call.list("axes", 1);
    return call.node.type == "Squeeze" ? squeeze(call.shape(0), axes)
                                       : unsqueeze(call.shape(0), axes);
}

Integers axis_order(const Call& call) {
    Integers reversed(call.shape(0).size());
    std::iota(reversed.rbegin(), reversed.rend(), 0);
    Integers order = call.integers("perm", reversed);
    if (!std::ranges::is_permutation(order, reversed))
        fail("{} is not an order of {} axes", shape_text(order), reversed.size());
    return order;
}

std::vector<Range> sliced(const Call& call) {
    const Integers starts = call.list("starts", 1);
    const Integers ends = call.list("ends", 2);
    Integers leading(starts.size());
    std::iota(leading.begin(), leading.end(), 0);
    const Integers axes = call.list("axes", 3, leading);
    const Integers steps = call.list("steps", 4, Integers(starts.size(), 1));
    if ((call.opset > 9 && !call.has(1)) || ends.size() != starts.size() ||
        axes.size() != starts.size() || steps.size() != starts.size() ||
        std::ranges::count(steps, 0) > 0)
        fail("expected a start, an end and a step other than 0 for each axis");

    const Shape shape = call.apparent_shape(0);
    among(axes, shape.size());
    std::vector<Range> ranges;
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
        const std::int64_t count = std::max<std::int64_t>((distance + step - 1) / step, 0);
        ranges.push_back({axis, first, count, count > 1 ? steps[i] : 1});
    }
    return ranges;
}

std::pair<std::size_t, Shape> joined(const Call& call) {
    const std::size_t axis = axis_index(call.integer("axis", 1), call.shape(0).size());
    std::vector<Shape> shapes(call.inputs.size());
    for (std::size_t index = 0; index < shapes.size(); ++index)
        shapes[index] = call.shape(index);
    return {axis, concatenated(shapes, axis)};
}

} // namespace upshade::onnx
