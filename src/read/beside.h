#pragma once

#include <filesystem>
#include <string>

namespace upshade {

/// The bytes of a file that a model names. It must lie in the model's folder or below it, also
/// after links are followed.
std::string read_beside(const std::filesystem::path& model, const std::filesystem::path& name);

} // namespace upshade
