#pragma once

#include "hook/user_shader.h"

#include <optional>
#include <string_view>

namespace upshade {

/// Whether a profile-cond, which is an expression of Lua, holds for a video of this size. Nothing
/// if that depends on anything else.
std::optional<bool> condition_holds(std::string_view condition, hook::Size video);

} // namespace upshade
