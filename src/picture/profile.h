#pragma once

// ICC profiles, which are the only way for JPEG and WebP to say what their values mean.

#include "picture/tags.h"

#include <string_view>

namespace upshade {

bool is_rgb_profile(std::string_view profile);

/// The profile itself, or for a `coloured` picture an RGB one in place of a grey one. Empty if it
/// is one that viewers ignore: damaged, or for neither grey nor RGB.
std::string fitting_profile(const std::string& profile, bool coloured);

/// Says what PNG's colour chunks say. Empty for sRGB, which is assumed without one. HDR, and what
/// else a profile cannot say, is an Error.
std::string profile_from(const Tags& tags, bool coloured);

} // namespace upshade
