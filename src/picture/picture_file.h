#pragma once

// A picture has 1 (grey), 2 (grey, alpha), 3 (RGB) or 4 (RGBA) channels. Values are the file's own,
// scaled to 0..1 with no gamma or profile applied, because that is what networks are trained on.

#include "core/progress.h"
#include "graph/image.h"
#include "picture/samples.h"

#include <filesystem>
#include <vector>

namespace upshade {

/// PNG or JPEG, recognised by content. Errors name the file.
Image read_picture(const std::filesystem::path& path);

/// `floats` are planar little-endian float32, unclamped.
enum class PictureFormat { png, jpeg, floats };

/// What the name asks for; PNG if it does not say. A format that upshade cannot write is bad usage.
PictureFormat format_for(const std::filesystem::path& path);

/// In the format that the name asks for.
void write_picture(const std::filesystem::path& path, const Image& picture);
/// A JPEG if the name asks for one, otherwise a PNG.
void write_picture(const std::filesystem::path& path, const Samples& picture);

/// The PNG and JPEG files directly in a folder, sorted by name. It is an error if there are none.
std::vector<std::filesystem::path> list_pictures(const std::filesystem::path& folder);

/// For each of `pictures`, the one in the folder with its name, or else with its stem. It is an
/// error if there is none, or more than one.
std::vector<std::filesystem::path> find_partners(const std::vector<std::filesystem::path>& pictures,
                                                 const std::filesystem::path& folder);

/// The pictures that list_pictures finds, or `most` of them at even steps.
std::vector<Image> read_pictures(const std::filesystem::path& folder,
                                 const Progress& progress = ignore_progress,
                                 std::size_t most = SIZE_MAX);

} // namespace upshade
