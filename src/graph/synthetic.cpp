#include "graph/synthetic.h"

#include "core/dice.h"
#include "graph/colour.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace upshade {
namespace {

struct Shape {
    float x, y, length, thickness, cosine, sine;
    bool round;
    /// In pixels: how wide the edge's blur and the dark outline are.
    float softness, outline;
    float shading, grain;
    std::array<float, 3> colour;
};

Shape random_shape(Dice& dice, int width, int height) {
    Shape shape{};
    shape.x = dice.between(0, width);
    shape.y = dice.between(0, height);
    // Many small shapes and a few large ones, as in the "dead leaves" model of photographs.
    shape.length = 2.5F / dice.between(0.05F, 0.6F);
    const bool stroke = dice.chance(0.2F);
    shape.thickness = stroke ? dice.between(0.3F, 1.2F) : shape.length * dice.between(0.3F, 1);
    const float slope = dice.chance(0.25F) ? std::round(dice.between(0, 1)) : dice.between(-1, 1);
    shape.cosine = (1 - slope * slope) / (1 + slope * slope);
    shape.sine = 2 * slope / (1 + slope * slope);
    shape.round = dice.chance(0.6F);
    shape.softness = dice.chance(0.6F) ? 1 : dice.between(1, 5);
    shape.outline = !stroke && dice.chance(0.2F) ? dice.between(0.6F, 2) : 0;
    shape.shading = dice.between(-0.2F, 0.2F) / shape.length;
    shape.grain = dice.chance(0.3F) ? dice.between(0, 0.08F) : 0;
    const float brightness = dice.between(-0.05F, 1.05F);
    const float saturation = dice.chance(0.3F) ? 0.45F : 0.12F;
    for (float& value : shape.colour)
        value = brightness + dice.between(-saturation, saturation);
    return shape;
}

void paint(Image& picture, const Shape& shape, Dice& dice) {
    const int extent = static_cast<int>(1.5F * shape.length + shape.softness) + 1;
    const int left = std::max(static_cast<int>(shape.x) - extent, 0);
    const int right = std::min(static_cast<int>(shape.x) + extent, picture.width - 1);
    const int top = std::max(static_cast<int>(shape.y) - extent, 0);
    const int bottom = std::min(static_cast<int>(shape.y) + extent, picture.height - 1);
    const float corner = shape.round ? shape.thickness : 0;
    for (int y = top; y <= bottom; ++y)
        for (int x = left; x <= right; ++x) {
            const float along = (x - shape.x) * shape.cosine + (y - shape.y) * shape.sine;
            const float across = (y - shape.y) * shape.cosine - (x - shape.x) * shape.sine;
            const float u = std::abs(along) - shape.length + corner;
            const float v = std::abs(across) - shape.thickness + corner;
            const float depth =
                corner - (u > 0 && v > 0 ? std::sqrt(u * u + v * v) : std::max(u, v));
            const float cover = std::clamp(0.5F + depth / shape.softness, 0.0F, 1.0F);
            if (cover == 0)
                continue;
            const float lit =
                shape.outline > 0 ? std::clamp(0.5F + depth - shape.outline, 0.1F, 1.0F) : 1;
            const float detail = shape.shading * along + dice.between(-shape.grain, shape.grain);
            for (int c = 0; c < 3; ++c) {
                float& value = picture.at(c, y, x);
                value += cover * (std::clamp(shape.colour[c] + detail, 0.0F, 1.0F) * lit - value);
            }
        }
}

} // namespace

Image synthetic_picture(int channels, int width, int height, unsigned seed) {
    Dice dice(seed);
    Image picture(3, width, height);
    for (float& value : picture.values)
        value = dice.between(0.4F, 0.6F);
    for (std::size_t i = 0; i < 4 + picture.area() / 120; ++i)
        paint(picture, random_shape(dice, width, height), dice);
    picture = with_channels(picture, channels);
    for (float& value : picture.values)
        value = std::round(value * 255) / 255;
    return picture;
}

} // namespace upshade
