#pragma once

// What kind of file a few first bytes announce.

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace upshade {

/// `floats` are planar little-endian float32, unclamped, and have no signature.
enum class PictureFormat { png, jpeg, webp, floats };

/// As much of a file as the functions here look at. Nothing for what cannot be read, or might never
/// answer.
std::string start_of(const std::filesystem::path& path);

std::optional<PictureFormat> picture_format_of(std::string_view start);

/// A video or a kind of picture that upshade does not read, and what to do about it, in words that
/// follow "found".
std::optional<std::string_view> foreign_media(std::string_view start);

} // namespace upshade
