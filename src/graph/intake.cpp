#include "graph/intake.h"

#include <algorithm>
#include <array>

namespace upshade {
namespace {

constexpr std::array<std::string_view, 3> border_names{"reflect", "edge", "zero"};

/// The pixel that stands for `position` in a line of `length`, if any does.
std::optional<int> pixel_for(int position, int length, Border border) {
    if (border == Border::reflect) {
        const int period = std::max(2 * length - 2, 1);
        const int within = std::abs(position) % period;
        return std::min(within, period - within);
    }
    const int nearest = std::clamp(position, 0, length - 1);
    return border == Border::edge || nearest == position ? std::optional(nearest) : std::nullopt;
}

} // namespace

std::string_view to_string(Border border) {
    return border_names.at(static_cast<std::size_t>(border));
}

std::optional<Border> parse_border(std::string_view name) {
    const auto found = std::ranges::find(border_names, name);
    if (found == border_names.end())
        return std::nullopt;
    return static_cast<Border>(found - border_names.begin());
}

Image take_in(const Image& picture, const Intake& intake) {
    if (intake.is_plain())
        return picture;
    const int side = intake.unshuffle;
    Image blocks(picture.channels * side * side, intake.blocks_for(picture.width),
                 intake.blocks_for(picture.height));
    for (int y = 0; y < blocks.height * side; ++y)
        for (int x = 0; x < blocks.width * side; ++x) {
            const auto row = pixel_for(y - intake.margin * side, picture.height, intake.border);
            const auto column = pixel_for(x - intake.margin * side, picture.width, intake.border);
            for (int c = 0; row && column && c < picture.channels; ++c)
                blocks.at((c * side + y % side) * side + x % side, y / side, x / side) =
                    picture.at(c, *row, *column);
        }
    return blocks;
}

} // namespace upshade
