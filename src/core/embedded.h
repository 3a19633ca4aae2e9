#pragma once

#include <span>
#include <string_view>

namespace upshade {

/// A file compiled into the binary by CMake's upshade_embed.
struct EmbeddedFile {
    std::string_view name;
    std::string_view content;
};

} // namespace upshade
