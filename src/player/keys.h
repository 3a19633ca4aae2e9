#pragma once

#include <string>
#include <string_view>

namespace upshade {

/// The key as input.conf spells it. Text that mpv would not take for a key is bad usage.
std::string key_name(std::string_view text);

/// Whether an input.conf has a binding for the key.
bool binds_key(std::string_view bindings, std::string_view key);

} // namespace upshade
