#pragma once

#include "core/limits.h"

#include <filesystem>
#include <string>

namespace upshade {

/// The bytes of a file that a model names. It must lie in the model's folder or below it, also
/// after links are followed. `name` is UTF-8.
std::string read_beside(const std::filesystem::path& model, std::string_view name,
                        std::size_t most_bytes = limits::file_bytes);

} // namespace upshade
