#pragma once

#include "core/limits.h"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upshade {

/// A regular file's bytes. Errors name the file.
std::string read_file(const std::filesystem::path& path,
                      std::size_t most_bytes = limits::file_bytes);

/// A file's bytes, or nothing if there is no file.
using FileText = std::optional<std::string>;

FileText text_of(const std::filesystem::path& path);

/// Writes the file whole or not at all, even on Ctrl-C. An existing file keeps its owner,
/// permissions and links, and is left alone if it is read-only or another program holds it.
void write_file(const std::filesystem::path& path, std::string_view content);

/// As write_file, for all of the files or none. Missing folders are made, and stay only on success.
void write_files(const std::map<std::filesystem::path, std::string>& contents);

struct FileChange {
    std::filesystem::path path;
    FileText before;
    FileText after;
};

/// As write_files, in this order, and only if each file is as `before` says when its turn comes.
void change_files(const std::vector<FileChange>& changes);

/// With the folders above it. It belongs to whoever owns those.
void make_folder(const std::filesystem::path& folder);

/// Removes the hidden files that a write has left beside `path`, or beside the file that it links
/// to, because its process was killed. No other process may be writing there.
void remove_scratch_beside(const std::filesystem::path& path);

/// A random name in the system's folder for temporary files.
std::filesystem::path unused_temporary_path();

} // namespace upshade
