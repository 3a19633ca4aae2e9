#include "graph/colour.h"

#include <algorithm>

namespace upshade {
namespace {

constexpr std::array<std::string_view, 5> colour_names{"luma", "rgb", "bgr", "ycbcr", "chroma"};
constexpr ColourMatrix identity{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
constexpr ColourMatrix reversed{{{0, 0, 1, 0}, {0, 1, 0, 0}, {1, 0, 0, 0}}};
constexpr float grey = 128.0F / 255;

} // namespace

int channel_count(Colour colour) {
    return colour == Colour::luma ? 1 : 3;
}

int result_channels(Colour colour) {
    return colour == Colour::chroma ? 2 : channel_count(colour);
}

bool works_on_rgb(Colour colour) {
    return colour != Colour::luma && colour != Colour::chroma;
}

std::string_view to_string(Colour colour) {
    return colour_names.at(static_cast<std::size_t>(colour));
}

std::optional<Colour> parse_colour(std::string_view name) {
    const auto found = std::ranges::find(colour_names, name);
    if (found == colour_names.end())
        return std::nullopt;
    return static_cast<Colour>(found - colour_names.begin());
}

ColourMatrix from_rgb(Colour colour) {
    if (colour == Colour::ycbcr)
        return {{{0.299F, 0.587F, 0.114F, 0},
                 {-0.168736F, -0.331264F, 0.5F, grey},
                 {0.5F, -0.418688F, -0.081312F, grey}}};
    return colour == Colour::bgr ? reversed : identity;
}

ColourMatrix to_rgb(Colour colour) {
    if (colour == Colour::ycbcr)
        return {{{1, 0, 1.402F, -1.402F * grey},
                 {1, -0.344136F, -0.714136F, 1.058272F * grey},
                 {1, 1.772F, 0, -1.772F * grey}}};
    return from_rgb(colour);
}

Image convert(const ColourMatrix& matrix, Image image) {
    const std::array planes{image.plane(0), image.plane(1), image.plane(2)};
    for (std::size_t i = 0; i < image.area(); ++i) {
        const std::array in{planes[0][i], planes[1][i], planes[2][i]};
        for (int c = 0; c < 3; ++c)
            planes[c][i] =
                matrix[c][0] * in[0] + matrix[c][1] * in[1] + matrix[c][2] * in[2] + matrix[c][3];
    }
    return image;
}

Image with_channels(const Image& picture, int channels) {
    const bool coloured = picture.channels >= 3;
    const Image source =
        coloured && channels == 1 ? convert(from_rgb(Colour::ycbcr), picture) : picture;
    Image result(channels, picture.width, picture.height);
    for (int c = 0; c < channels; ++c)
        std::ranges::copy(source.plane(coloured ? c : 0), result.plane(c).begin());
    return result;
}

} // namespace upshade
