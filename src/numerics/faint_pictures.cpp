#include "numerics/faint_pictures.h"

#include "core/dice.h"
#include "graph/colour.h"
#include "graph/resampler.h"
#include "graph/synthetic.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace upshade {
namespace {

constexpr int faint_side = 24;

/// Of three colours, with a mean near zero.
using Texture = Image (*)(Dice& dice);

/// Colour varies less than brightness does.
Image noise(Dice& dice, int side) {
    Image image(3, side, side);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            const float grey = dice.between(-1, 1) + dice.between(-1, 1);
            for (int c = 0; c < 3; ++c)
                image.at(c, y, x) = grey + dice.between(-0.4F, 0.4F);
        }
    return image;
}

Image times(float factor, Image image) {
    for (float& value : image.values)
        value *= factor;
    return image;
}

Image shapes(Dice& dice, int side) {
    Image image = synthetic_picture(3, side, side, static_cast<unsigned>(dice.between(0, 1e6)));
    for (float& value : image.values)
        value -= 0.5F;
    return image;
}

Image fine_grain(Dice& dice) {
    return noise(dice, faint_side);
}

Image coarse_grain(Dice& dice) {
    return times(2, enlarge(noise(dice, faint_side / 2), bicubic(2, -0.5F)));
}

Image clouds(Dice& dice) {
    return times(6, enlarge(noise(dice, faint_side / 4), bicubic(4, -0.5F)));
}

Image block_edges(Dice& dice) {
    return times(3, enlarge(noise(dice, faint_side / 4), nearest(4)));
}

Image thin_lines(Dice& dice) {
    return times(14, shapes(dice, faint_side));
}

Image soft_lines(Dice& dice) {
    return times(24, enlarge(shapes(dice, faint_side / 2), bicubic(2, -0.5F)));
}

Image soft_focus(Dice& dice) {
    return times(60, enlarge(shapes(dice, faint_side / 4), bicubic(4, -0.5F)));
}

/// On a slow gradient, with some dither.
Image faint_picture(const Image& texture, float contrast, float level, Dice& dice) {
    const float across = dice.between(-0.4F, 0.4F);
    const float down = dice.between(-0.4F, 0.4F);
    const float dither = dice.between(0, 0.5F);
    const float tint = std::min(level, 255 - level) / 2;
    Image picture(3, faint_side, faint_side);
    for (int c = 0; c < 3; ++c) {
        const float paper = level + dice.between(-tint, tint);
        for (int y = 0; y < faint_side; ++y)
            for (int x = 0; x < faint_side; ++x)
                picture.at(c, y, x) =
                    (paper + across * (x - faint_side / 2.0F) + down * (y - faint_side / 2.0F) +
                     contrast * texture.at(c, y, x) + dice.between(-dither, dither)) /
                    255;
    }
    return picture;
}

Image rounded_to_levels(Image picture) {
    for (float& value : picture.values)
        value = std::round(std::clamp(value, 0.0F, 1.0F) * 255) / 255;
    return picture;
}

/// Video is rounded as YCbCr, so the steps of its three colours coincide.
Image in_whole_levels(const Image& rgb, int channels) {
    const Image stored = rounded_to_levels(convert(from_rgb(Colour::ycbcr), rgb));
    return rounded_to_levels(with_channels(convert(to_rgb(Colour::ycbcr), stored), channels));
}

} // namespace

std::vector<Image> faint_pictures(int channels, std::span<const float> contrasts) {
    constexpr std::array<Texture, 7> textures{fine_grain, coarse_grain, clouds,    block_edges,
                                              thin_lines, soft_lines,   soft_focus};
    // Dark, middling and bright.
    constexpr std::array<std::array<float, 2>, 3> levels{{{16, 50}, {50, 160}, {160, 235}}};
    Dice dice(4);
    std::vector<Image> pictures;
    for (const float contrast : contrasts)
        for (const Texture texture : textures)
            for (const auto& [darkest, brightest] : levels) {
                const Image drawn = texture(dice);
                const float level = dice.between(darkest, brightest);
                pictures.push_back(
                    in_whole_levels(faint_picture(drawn, contrast, level, dice), channels));
            }
    return pictures;
}

std::vector<Image> edges_on_faint_pictures(int channels) {
    Dice dice(6);
    const auto up_to = [&](int most) { return static_cast<int>(dice.between(0, most + 1.0F)); };
    std::vector<Image> pictures;
    for (int i = 0; i < 48; ++i) {
        const float level = dice.between(16, 235);
        const Image grain = fine_grain(dice);
        Image picture = faint_picture(grain, dice.between(0, 1.5F), level, dice);
        const int width = 1 + up_to(i % 2 == 0 ? 1 : 9);
        const int height = 1 + up_to(9);
        Image block(3, width, height);
        std::ranges::fill(block.values,
                          level < 128 ? dice.between(0.7F, 1) : dice.between(0, 0.3F));
        const int corner = (faint_side - 10) / 2;
        paste(block, picture, corner, corner);
        pictures.push_back(in_whole_levels(picture, channels));
    }
    return pictures;
}

std::vector<Image> flat_pictures(int channels) {
    Dice dice(5);
    std::vector<Image> pictures;
    for (int level = 0; level <= 255; level += 5)
        for (const float tint : {0.0F, std::min(level, 255 - level) / 2.0F}) {
            Image pixel(3, 1, 1);
            for (float& value : pixel.values)
                value = (level + dice.between(-tint, tint)) / 255;
            pictures.push_back(in_whole_levels(pixel, channels));
        }
    return pictures;
}

} // namespace upshade
