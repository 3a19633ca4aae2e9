#pragma once

// A picture has 1 (grey), 2 (grey, alpha), 3 (RGB) or 4 (RGBA) channels. Values are the file's own,
// scaled to 0..1 with no gamma or profile applied, because that is what networks are trained on.

#include "base/progress.h"
#include "network/image.h"
#include "picture/samples.h"

#include <filesystem>
#include <vector>

namespace upshade {

/// PNG or JPEG, recognised by content. Errors name the file.
Image read_picture(const std::filesystem::path& path);

/// Whether the name ends in .f32.
bool names_floats(const std::filesystem::path& path);

/// Unclamped planar little-endian float32 if the path names floats, otherwise an 8-bit PNG.
void write_picture(const std::filesystem::path& path, const Image& picture);
/// Always a PNG.
void write_picture(const std::filesystem::path& path, const Samples& picture);

/// The PNG and JPEG files directly in a folder, sorted by name. It is an error if there are none.
std::vector<std::filesystem::path> list_pictures(const std::filesystem::path& folder);

/// The pictures that list_pictures finds, or `most` of them at even steps.
std::vector<Image> read_pictures(const std::filesystem::path& folder,
                                 const Progress& progress = ignore_progress,
                                 std::size_t most = SIZE_MAX);

} // namespace upshade
