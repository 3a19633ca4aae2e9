#pragma once

#include "graph/network.h"
#include "read/options.h"

#include <filesystem>
#include <string_view>

namespace upshade {

/// ONNX has no signature, so this only tells whether the first two fields fit.
bool looks_like_onnx(std::string_view bytes);

/// Reads the graph node by node. One that a Network cannot express exactly is refused by name.
/// External data is looked for beside `path`.
Network read_onnx(std::string_view bytes, const std::filesystem::path& path,
                  const ReadOptions& options);

} // namespace upshade
