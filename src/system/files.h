#pragma once

#include "core/limits.h"

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace upshade {

/// A regular file's bytes. Errors name the file.
std::string read_file(const std::filesystem::path& path,
                      std::size_t most_bytes = limits::file_bytes);

/// Writes the file whole or not at all, even on Ctrl-C. An existing file keeps its owner,
/// permissions and links, and is left alone if it is read-only or another program holds it.
void write_file(const std::filesystem::path& path, std::string_view content);

/// As write_file, for all of the files or none. Missing folders are made, and stay only on success.
void write_files(const std::map<std::filesystem::path, std::string>& contents,
                 const std::vector<std::filesystem::path>& removals = {});

/// A random name in the system's folder for temporary files.
std::filesystem::path unused_temporary_path();

} // namespace upshade
