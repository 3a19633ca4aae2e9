#pragma once

// What the hosts demand of a user shader beyond its grammar and its GLSL.

#include "check/diagnostic.h"
#include "hook/user_shader.h"
#include "hook/walk.h"

namespace upshade {

/// TEXTURE, BUFFER and PARAM blocks.
void check_resources(const hook::UserShader& shader, Findings& findings);

/// The directives of each pass.
void check_passes(const hook::UserShader& shader, Findings& findings);

/// The textures that the passes make from a 4K video.
void check_sizes(const hook::UserShader& shader, Findings& findings);

} // namespace upshade
