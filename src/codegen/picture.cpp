#include "codegen/picture.h"

#include <algorithm>

namespace upshade::codegen {

Expr Picture::extended(const Expr& pixel) const {
    return stage.margin == 0 ? at(pixel)
                             : Function{"extended_source", &type()}(pixel - stage.margin);
}

void Picture::declare(Code& code) const {
    code.use("source");
    if (stage.is_plain())
        return;
    code.use("picture_size");
    code.use(fmt::format("{}_border", to_string(stage.border)));
    code.use("input");
}

Expr Picture::layer_size(const Expr& pixels) const {
    const int block = stage.unshuffle;
    return plus(block == 1 ? pixels : (pixels + (block - 1)) / block, 2 * stage.margin);
}

Expr size_of(Code& code, Extent size) {
    if (size.is_fixed())
        return int2(size.extra);
    code.use("source");
    code.use("picture_size");
    Expr result = plus(fn::picture_size(), size.add);
    if (size.add < 0)
        result = fn::max(result, int2(0));
    if (size.block > 1)
        result = result / size.block;
    return fn::max(plus(size.scale > 1 ? result * size.scale : result, size.extra), int2(1));
}

Expr padded(const Expr& position, Padding padding, const Expr& size) {
    if (padding != Padding::reflect)
        return fn::clamp(position, int2(0), size - 1);
    const Expr last = size - 1;
    return last - fn::abs(last - fn::abs(position) % fn::max(2 * last, int2(1)));
}

Expr converted(Type type, const Expr& value) {
    const bool narrows = value.type.scalar == Scalar::single && type.scalar != Scalar::single;
    return type(narrows ? fn::float_for_half(type.size == value.type.size ? value : float4(value))
                        : value);
}

Expr converted(const std::array<float, 4>& row, const Expr& value) {
    const auto factors = std::span(row).first<3>();
    if (row[3] == 0 && std::ranges::count(factors, 0.0F) == 2)
        return value.swizzle(
            std::string_view("rgb").substr(std::ranges::find(factors, 1.0F) - factors.begin(), 1));
    const Expr product = fn::dot(value.swizzle("rgb"), literal(float3, factors));
    return row[3] == 0 ? product : product + row[3];
}

Expr converted(const ColourMatrix& matrix, const Expr& value) {
    return float3(converted(matrix[0], value), converted(matrix[1], value),
                  converted(matrix[2], value));
}

} // namespace upshade::codegen
