#pragma once

#include "check/diagnostic.h"
#include "system/files.h"

#include <functional>

namespace upshade::magpie {

/// Gives a file by its path from the effect's folder.
using FilesBeside = std::function<FileText(const std::string& name)>;

/// Whether the text claims to be a Magpie effect.
bool is_effect(std::string_view text);

/// Magpie's grammar, Direct3D 11's limits, and then glslang on each pass, with and without fp16.
/// Throws an Error of the kind `missing` if this build cannot check HLSL.
std::vector<Diagnostic> check_effect(std::string_view text, const FilesBeside& beside);

} // namespace upshade::magpie
