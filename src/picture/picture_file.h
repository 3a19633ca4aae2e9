#pragma once

// A picture has 1 (grey), 2 (grey, alpha), 3 (RGB) or 4 (RGBA) channels. Values are the file's own,
// scaled to 0..1 with no gamma or profile applied, because that is what networks are trained on.

#include "base/progress.h"
#include "network/image.h"

#include <filesystem>
#include <vector>

namespace upshade {

/// PNG or JPEG, recognised by content. Errors name the file.
Image read_picture(const std::filesystem::path& path);

/// An 8-bit PNG, or unclamped planar little-endian float32 if the name ends in .f32.
void write_picture(const std::filesystem::path& path, const Image& picture);

/// The PNG and JPEG files directly in a folder, sorted by name. It is an error if there are none.
std::vector<std::filesystem::path> list_pictures(const std::filesystem::path& folder);

/// The pictures that list_pictures finds.
std::vector<Image> read_pictures(const std::filesystem::path& folder,
                                 const Progress& progress = ignore_progress);

} // namespace upshade
