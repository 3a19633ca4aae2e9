#pragma once

// upshade's own model file, which docs/models.md specifies.

#include "graph/network.h"
#include "read/json.h"
#include "read/options.h"

#include <filesystem>

namespace upshade {

Network read_model_file(const Json& document, const std::filesystem::path& path,
                        const ReadOptions& options);

/// The optional keys that name a model and credit it.
Metadata read_metadata(JsonObject& file);

} // namespace upshade
