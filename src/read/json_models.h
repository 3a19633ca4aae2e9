#pragma once

#include "graph/network.h"
#include "read/options.h"

#include <filesystem>

namespace upshade {

/// upshade's own model file, a plain kernel or Framecast's manifest.
Network read_json_model(std::string_view text, const std::filesystem::path& path,
                        const ReadOptions& options);

} // namespace upshade
