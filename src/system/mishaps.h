#pragma once

// What people have on disk when they think that they have a model, a shader or a picture.

#include <optional>
#include <string_view>

namespace upshade {

/// What a failed download left (nothing, a web page or a Git LFS pointer) and what to do about it,
/// in words that follow "found".
std::optional<std::string_view> failed_download(std::string_view bytes);

bool is_utf16(std::string_view text);

} // namespace upshade
