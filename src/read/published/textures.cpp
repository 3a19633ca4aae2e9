#include "read/published/textures.h"

#include "base/error.h"

#include <algorithm>
#include <cmath>

namespace upshade::published {
namespace {

constexpr Type vec4{.rows = 4};

/// The first of the two texels that a sampler reads along an axis, and the second one's share.
struct Footprint {
    int first = 0;
    double share = 0;

    Footprint(const Scalar& position, int size) {
        double texels = position.number() * size - 0.5;
        if (std::abs(texels - std::round(texels)) < 1e-6)
            texels = std::round(texels);
        first = Scalar{std::floor(texels)}.whole();
        share = texels - first;
    }
};

std::pair<Footprint, Footprint> footprint(const Texture& texture, const Value& position) {
    const Value pair = convert({.rows = 2}, position);
    return {{pair.items[0], texture.size().width}, {pair.items[1], texture.size().height}};
}

/// Edges repeat.
Scalar read(const Texture& texture, int x, int y, int component) {
    if (component >= texture.components)
        return Scalar::undefined();
    const auto [across, down] = texture.block;
    x = std::clamp(x, 0, texture.size().width - 1);
    y = std::clamp(y, 0, texture.size().height - 1);
    const int channel = (y % down * across + x % across) * texture.components + component;
    return {0, {{.texture = texture.index, .channel = channel, .pixel = {x / across, y / down}}}};
}

} // namespace

Value Texture::fetch(const Value& texel) const {
    const Value pair = convert({.integral = true, .rows = 2}, texel);
    const int x = pair.items[0].whole();
    const int y = pair.items[1].whole();
    Value result{vec4, std::vector<Scalar>(4)};
    if (x >= 0 && x < size().width && y >= 0 && y < size().height)
        for (int component = 0; component < 4; ++component)
            result.items[component] = read(*this, x, y, component);
    return result;
}

Value Texture::sample(const Value& position) const {
    const auto [x, y] = footprint(*this, position);
    Value result{vec4, std::vector<Scalar>(4)};
    for (const int dy : {0, 1}) {
        for (const int dx : {0, 1}) {
            const double weight = (dx ? x.share : 1 - x.share) * (dy ? y.share : 1 - y.share);
            for (int c = 0; c < 4 && weight != 0; ++c)
                result.items[c] =
                    add(result.items[c],
                        multiply(read(*this, x.first + dx, y.first + dy, c), {weight}));
        }
    }
    return result;
}

Value Texture::gather(const Value& position, int component) const {
    const auto [x, y] = footprint(*this, position);
    if (x.share == 0 || y.share == 0)
        fail("it gathers at a texel's centre, where rounding decides which texels it gets");
    if (component < 0)
        fail("it gathers component {}", component);
    Value result{vec4};
    for (const auto& [dx, dy] : {Point{0, 1}, {1, 1}, {1, 0}, {0, 0}})
        result.items.push_back(read(*this, x.first + dx, y.first + dy, component));
    return result;
}

} // namespace upshade::published
