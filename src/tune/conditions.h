#pragma once

// Where and when a finished shader runs, as its directives say.

#include "hook/user_shader.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace upshade::tune {

/// The stage whose picture the shader replaces first, such as LUMA. Empty if there is none.
std::string stage_of(const hook::UserShader& shader);

/// How many times it enlarges a video when it runs.
int scale_of(hook::UserShader shader);

/// The shader runs only when the window is over this many times the video's size, as for --when.
/// Nothing if its WHEN sets no such limit.
std::optional<double> least_zoom(const hook::UserShader& shader);

/// A picture's area, above the first and up to the second.
struct AreaRange {
    std::int64_t above = 0;
    std::int64_t most = 0;
};

/// The shader, running only where the picture that it gets is within the range.
std::string limited_to(std::string_view shader, AreaRange range);

std::string without_conditions(std::string_view shader);

} // namespace upshade::tune
