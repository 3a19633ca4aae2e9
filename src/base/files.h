#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace upshade {

/// A regular file's bytes, up to limits::file_bytes. Errors name the file.
std::string read_file(const std::filesystem::path& path);

/// Writes the file whole or not at all. An existing file keeps its permissions and symlinks.
void write_file(const std::filesystem::path& path, std::string_view content);

} // namespace upshade
