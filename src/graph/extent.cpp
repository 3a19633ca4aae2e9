#include "graph/extent.h"

#include "core/error.h"
#include "core/limits.h"

#include <algorithm>
#include <cstdint>

namespace upshade {
namespace {

using Wide = std::int64_t;

Wide floor_divide(Wide value, Wide divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

Extent normalised(Wide block, Wide add, Wide scale, Wide extra) {
    if (scale == 0) {
        if (extra < 1 || extra > limits::fixed_side)
            fail("it makes features of {0}x{0} for every picture; expected 1 to {1} a side", extra,
                 limits::fixed_side);
        return Extent::fixed(static_cast<int>(extra));
    }
    const Wide carried = floor_divide(extra, scale);
    add += carried * block;
    if (block > limits::reduction || scale > block * limits::scale)
        fail("it makes features {}/{} of the picture's size; expected 1/{} to {} times", scale,
             block, limits::reduction, limits::scale);
    if (std::abs(add) > limits::picture_side)
        fail("it pads or crops by more than {} pixels of the picture", limits::picture_side);
    return {static_cast<int>(block), static_cast<int>(add), static_cast<int>(scale),
            static_cast<int>(extra - carried * scale)};
}

} // namespace

int Extent::of(int pixels) const {
    return std::max(std::max(pixels + add, 0) / block * scale + extra, 1);
}

Extent Extent::plus(int pixels) const {
    return normalised(block, add, scale, Wide{extra} + pixels);
}

Extent Extent::times(int factor) const {
    return normalised(block, add, Wide{scale} * factor, Wide{extra} * factor);
}

Extent Extent::divided(int divisor) const {
    if (scale % divisor == 0)
        return normalised(block, add, scale / divisor, extra / divisor);
    if (divisor % scale != 0)
        fail("it reduces by {} what was enlarged by {}; expected one to divide the other", divisor,
             scale);
    return normalised(Wide{block} * (divisor / scale), add, 1, 0);
}

} // namespace upshade
