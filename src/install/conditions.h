#pragma once

// The WHEN lines of a finished shader: what they come to, and narrowing them.

#include "hook/user_shader.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace upshade {

/// The stage whose picture the shader replaces first, such as LUMA. Empty if there is none.
std::string stage_of(const hook::UserShader& shader);

/// How many times it enlarges a video in a window that is large enough.
int scale_of(const hook::UserShader& shader);

/// The shader runs when the window is over this many times the video's size, as for --when.
/// Nothing if the window does not decide. This and scale_of do not suit a result of limited_to.
std::optional<double> least_zoom(const hook::UserShader& shader);

/// A picture's area, above the first and up to the second.
struct AreaRange {
    std::int64_t above = 0;
    std::int64_t most = 0;
};

/// The shader, running only where the picture that it gets is within the range.
std::string limited_to(std::string_view shader, AreaRange range);

std::string without_conditions(std::string_view shader);

} // namespace upshade
