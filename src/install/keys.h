#pragma once

#include <string>
#include <string_view>

namespace upshade {

/// The key as input.conf spells it. Text that mpv would not take for a key is bad usage.
std::string key_name(std::string_view text);

/// Whether the two are one key, however they are spelt.
bool is_same_key(std::string_view first, std::string_view second);

} // namespace upshade
