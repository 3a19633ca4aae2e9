#pragma once

#include "graph/network.h"
#include "read/options.h"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace upshade {

constexpr std::string_view default_model = "small";

/// `model` is a file, recognised by content, or the name of a built-in model. Errors name it.
Network load_model(const std::string& model, const ReadOptions& options = {});

/// The model in a file's bytes. Weights that it names are looked for beside `path`; with an empty
/// path no file is read.
Network read_model(std::string_view bytes, const std::filesystem::path& path,
                   const ReadOptions& options = {});

/// Cheapest first.
std::vector<std::string> built_in_models();

/// Whether a file is an mpv user shader, whose weights may or may not be readable.
bool is_user_shader(std::string_view content);

} // namespace upshade
