#pragma once

// Checks of shader files and of folders full of them.

#include "check/user_shader.h"
#include "core/progress.h"

#include <filesystem>
#include <vector>

namespace upshade {

struct FileReport {
    std::filesystem::path path;
    std::vector<Diagnostic> diagnostics;
    /// False if a validator is missing; a diagnostic says which.
    bool checked = true;
};

/// A folder stands for the .glsl, .hook and .wgsl files and the Magpie effects below it. A path
/// that cannot be read is reported like any other fault. The files are each other's companions.
std::vector<FileReport> check_files(const std::vector<std::filesystem::path>& paths,
                                    CheckOptions options, const Progress& progress);

} // namespace upshade
