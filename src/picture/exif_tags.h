#pragma once

// Of Exif, only what bears on how a picture looks is taken. The rest, such as a camera's position,
// stays out of our results.

#include "picture/tags.h"

#include <string_view>

namespace upshade {

/// What a JPEG has before its Exif, and some WebP files too.
constexpr std::string_view exif_prefix("Exif\0\0", 6);

/// Turns the picture upright, and adds the density and colours where the file had no other word on
/// them. Damaged Exif says nothing.
TaggedPicture with_exif(TaggedPicture stored, std::string_view exif);

/// Without the prefix.
std::string exif_of(const Density& density);

} // namespace upshade
