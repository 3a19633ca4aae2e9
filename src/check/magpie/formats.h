#pragma once

// The formats that an effect's textures can have, and the DDS files that hold them.

#include <string_view>

namespace upshade::magpie {

struct Format {
    std::string_view name;
    /// Its number in DXGI_FORMAT.
    unsigned dxgi = 0;
    unsigned texel_bytes = 0;
    /// As a pass reads it.
    std::string_view texel_type;
};

/// Null if Magpie has none of that name.
const Format* find_format(std::string_view name);

/// Throws a Fault for that line unless the bytes are a DDS texture, and in `format` if there is
/// one.
void check_dds(std::string_view bytes, const Format* format, int line);

} // namespace upshade::magpie
