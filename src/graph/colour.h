#pragma once

#include "graph/image.h"

#include <array>
#include <optional>
#include <string_view>

namespace upshade {

/// What a network's channels mean. YCbCr is full-range BT.601 with chroma centred on 128/255.
/// A chroma network takes a video's Y, U and V, and makes U and V. See picture/chroma.h.
enum class Colour { luma, rgb, bgr, ycbcr, chroma };

/// Of what a network takes, and of what it makes, which are the last of those.
int channel_count(Colour colour);
int result_channels(Colour colour);
/// Whether the picture is RGB before and after the network. Otherwise it is a video's planes.
bool works_on_rgb(Colour colour);
std::string_view to_string(Colour colour);
std::optional<Colour> parse_colour(std::string_view name);

/// One row an output channel: three factors and an offset.
using ColourMatrix = std::array<std::array<float, 4>, 3>;

ColourMatrix from_rgb(Colour colour);
ColourMatrix to_rgb(Colour colour);

/// Converts the first three channels.
Image convert(const ColourMatrix& matrix, Image image);

/// Luma for one channel, RGB for three, from a grey or RGB picture. Alpha is dropped.
Image with_channels(const Image& picture, int channels);

} // namespace upshade
