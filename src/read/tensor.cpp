#include "read/tensor.h"

#include "core/error.h"
#include "core/half.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <ranges>

namespace upshade {
namespace {

float decode_element(std::string_view bytes, const TensorLayout& layout) {
    std::array<char, sizeof(double)> reversed{};
    if (layout.big_endian) {
        std::ranges::reverse_copy(bytes, reversed.begin());
        bytes = {reversed.data(), bytes.size()};
    }
    const std::uint64_t bits = little_endian(bytes);
    switch (layout.element) {
    case Element::f16:
        return from_half(static_cast<std::uint16_t>(bits));
    case Element::bf16:
        return std::bit_cast<float>(static_cast<std::uint32_t>(bits << 16));
    case Element::f32:
        return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    case Element::f64:
        break;
    }
    return static_cast<float>(std::bit_cast<double>(bits));
}

void require_inside(const TensorLayout& layout, std::int64_t stored) {
    if (layout.offset < 0 || layout.offset >= stored)
        fail("it starts at value {}, past the end of the {} that are stored", layout.offset,
             stored);
    std::int64_t room = stored - 1 - layout.offset;
    for (std::size_t axis = 0; axis < layout.shape.size(); ++axis) {
        const std::int64_t steps = layout.shape[axis] - 1;
        if (steps == 0)
            continue;
        if (layout.strides[axis] < 0 || layout.strides[axis] > room / steps)
            fail("shape {} with strides {} from offset {} reaches past the end of the {} values "
                 "that are stored",
                 shape_text(layout.shape), shape_text(layout.strides), layout.offset, stored);
        room -= steps * layout.strides[axis];
    }
}

} // namespace

int size_of(Element element) {
    return element == Element::f64 ? 8 : element == Element::f32 ? 4 : 2;
}

std::int64_t element_count(const Shape& shape, std::int64_t most) {
    if (shape.size() > limits::tensor_axes)
        fail("it has {} axes; the limit is {}", shape.size(), limits::tensor_axes);
    std::int64_t count = 1;
    for (const std::int64_t side : shape) {
        if (side < 0)
            fail("its shape {} has a negative side", shape_text(shape));
        if (side > most / count)
            fail("its shape {} is too large; the limit is {} values", shape_text(shape), most);
        count *= std::max<std::int64_t>(side, 1);
    }
    return std::ranges::count(shape, 0) > 0 ? 0 : count;
}

Shape row_major_strides(const Shape& shape) {
    Shape strides(shape.size());
    std::int64_t stride = element_count(shape, countable_elements);
    for (std::size_t axis = 0; axis < shape.size() && stride > 0; ++axis)
        strides[axis] = stride /= shape[axis];
    return strides;
}

std::int64_t locate(std::int64_t index, const Shape& shape, const Shape& strides) {
    std::int64_t place = 0;
    for (std::size_t axis = shape.size(); axis-- > 0; index /= shape[axis])
        place += index % shape[axis] * strides[axis];
    return place;
}

Tensor decode_tensor(std::string_view bytes, const TensorLayout& layout) {
    const Shape& shape = layout.shape;
    const std::int64_t count = element_count(shape);
    if (layout.strides.size() != shape.size())
        fail("it has {} axes but {} strides", shape.size(), layout.strides.size());
    const int size = size_of(layout.element);
    if (count > 0)
        require_inside(layout, std::ssize(bytes) / size);

    Tensor tensor{shape, std::vector<float>(count)};
    for (std::int64_t i = 0; i < count; ++i) {
        const std::int64_t at = layout.offset + locate(i, shape, layout.strides);
        tensor.values[i] = decode_element(bytes.substr(at * size, size), layout);
    }
    return tensor;
}

Tensor decode_whole_tensor(std::string_view bytes, const TensorLayout& layout) {
    const std::int64_t expected = element_count(layout.shape) * size_of(layout.element);
    if (std::ssize(bytes) != expected)
        fail("its shape {} takes {} bytes, found {}", shape_text(layout.shape), expected,
             bytes.size());
    return decode_tensor(bytes, layout);
}

std::uint64_t little_endian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (const unsigned char byte : std::views::reverse(bytes))
        number = number << 8 | byte;
    return number;
}

std::string shape_text(const Shape& shape) {
    return fmt::format("[{}]", fmt::join(shape, ", "));
}

} // namespace upshade
