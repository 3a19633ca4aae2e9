#pragma once

#include "graph/network.h"
#include "hook/user_shader.h"

namespace upshade::published {

/// Where and when the shader runs. Its passes must run together and on one picture, each must
/// serve a later one, and only the last may replace the picture. Errors name the line.
HookPoint hook_point_of(const hook::UserShader& shader);

/// Takes off a first pass that only doubles CHROMA for a network at NATIVE, and gives its WHEN.
std::optional<std::string> take_chroma_doubling(hook::UserShader& shader);

} // namespace upshade::published
