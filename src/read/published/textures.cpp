#include "read/published/textures.h"

#include "core/error.h"

#include <algorithm>
#include <cmath>

namespace upshade::published {
namespace {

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

std::pair<Footprint, Footprint> footprint(const Sampler& sampler, const Value& position) {
    const Value pair = convert({.rows = 2}, position);
    return {{pair.items[0], sampler.size().width}, {pair.items[1], sampler.size().height}};
}

/// Edges repeat.
Term read(const Sampler& sampler, int x, int y, int component, double weight = 1) {
    const auto [across, down] = sampler.texture.block;
    x = std::clamp(x, 0, sampler.size().width - 1);
    y = std::clamp(y, 0, sampler.size().height - 1);
    return {weight,
            sampler.texture.channels[(y % down * across + x % across) * 4 + component],
            {x / across, y / down}};
}

int positive_remainder(int value, int divisor) {
    return (value % divisor + divisor) % divisor;
}

} // namespace

Value Sampler::fetch(const Value& texel) const {
    const Value pair = convert({Base::integer, 2}, texel);
    const int x = pair.items[0].whole();
    const int y = pair.items[1].whole();
    const bool inside = x >= 0 && x < size().width && y >= 0 && y < size().height;
    Value result{vec4};
    for (int component = 0; component < 4; ++component) {
        Term term = read(*this, positive_remainder(x, texture.block.width),
                         positive_remainder(y, texture.block.height), component);
        term.pixel = inside ? Point{x / texture.block.width, y / texture.block.height} : outside;
        result.items.push_back({0, {term}});
    }
    return result;
}

Value Sampler::sample(const Value& position) const {
    const auto [x, y] = footprint(*this, position);
    Value result{vec4, std::vector<Scalar>(4)};
    for (const int dy : {0, 1}) {
        for (const int dx : {0, 1}) {
            const double weight = (dx ? x.share : 1 - x.share) * (dy ? y.share : 1 - y.share);
            for (int c = 0; c < 4 && weight != 0; ++c)
                result.items[c].terms.push_back(read(*this, x.first + dx, y.first + dy, c, weight));
        }
    }
    return result;
}

Value Sampler::gather(const Value& position, int component) const {
    const auto [x, y] = footprint(*this, position);
    if (x.share == 0 || y.share == 0)
        fail("it gathers at a texel's centre, where rounding decides which texels it gets");
    if (component < 0 || component > 3)
        fail("it gathers component {}", component);
    Value result{vec4};
    for (const auto& [dx, dy] : {Point{0, 1}, {1, 1}, {1, 0}, {0, 0}})
        result.items.push_back({0, {read(*this, x.first + dx, y.first + dy, component)}});
    return result;
}

} // namespace upshade::published
