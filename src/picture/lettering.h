#pragma once

#include "graph/image.h"

#include <string_view>

namespace upshade {

/// In pixels, with the gap to the next letter and line.
constexpr int letter_width = 6;
constexpr int letter_height = 10;

/// Draws white capitals, as many as fit in `width`. What the font lacks becomes a question mark.
void draw_text(Image& canvas, std::string_view text, int left, int top, int width);

} // namespace upshade
