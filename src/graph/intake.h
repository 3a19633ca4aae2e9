#pragma once

#include "graph/image.h"

#include <optional>
#include <string_view>

namespace upshade {

/// What lies beyond the picture. `reflect` mirrors it without repeating its edge.
enum class Border { reflect, edge, zero };

std::string_view to_string(Border border);
std::optional<Border> parse_border(std::string_view name);

/// How the picture becomes a network's input. It is cut into blocks of `unshuffle` pixels a side,
/// each of which is one pixel to the layers: channel (c * unshuffle + dy) * unshuffle + dx is pixel
/// (dy, dx) of colour c. `border` fills the last blocks, and `margin` more blocks on every side.
/// The head crops both off again.
struct Intake {
    int unshuffle = 1;
    int margin = 0;
    Border border = Border::reflect;

    /// Whether the layers see the picture as it is.
    bool is_plain() const { return unshuffle == 1 && margin == 0; }
    /// The width or height at which the layers run.
    int blocks_for(int pixels) const { return (pixels + unshuffle - 1) / unshuffle + 2 * margin; }
};

Image take_in(const Image& picture, const Intake& intake);

} // namespace upshade
