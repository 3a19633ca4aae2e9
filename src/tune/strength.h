#pragma once

// Strength S gives plain + S * (network - plain), where plain is Catmull-Rom. A finished shader
// gets it from one more pass, so that at 1 it stays as it is.

#include "graph/image.h"
#include "graph/network.h"
#include "picture/chroma.h"

#include <optional>
#include <string>
#include <string_view>

namespace upshade::tune {

constexpr std::string_view blend_description = "upshade: strength";

/// How to add that pass to a shader. install/script/blending.lua does it too, while mpv runs.
struct Blending {
    /// Goes before the last place where the shader has `last_pass`.
    std::string save;
    std::string last_pass;
    /// Goes at the end. It starts with `mark`, and has the holes ${strength} and ${side}.
    std::string pass;
    std::string mark;
};

/// Throws if the network has an OFFSET, and so does not line up with a plain enlargement.
void check_takes_strength(const Network& network, double strength);

/// Nothing unless the shader's last pass replaces the picture, without an OFFSET.
std::optional<Blending> blending_for(std::string_view shader);

/// For a shader of ours at strength 1. The result is validated.
std::string with_strength(std::string_view shader, double strength);
/// The reverse.
std::string without_strength(std::string_view shader);
double strength_of(std::string_view shader);

/// The same on the CPU, for what a network has made of the picture.
Image with_strength(Image result, const Image& picture, double strength);
/// The same for a chroma network of this scale.
Image with_strength(Image chroma, const Subsampled& planes, int scale, double strength);

/// The pixels to each side that the plain enlargement reads.
constexpr int plain_reach = 2;

} // namespace upshade::tune
