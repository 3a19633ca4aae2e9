#pragma once

#include "check/hosts.h"

#include <optional>
#include <string>
#include <string_view>

namespace upshade {

/// What a TEXTURE's FORMAT means.
struct TextureFormat {
    /// In the file's data. A format that ends in 16f is given as 32-bit floats.
    int texel_bytes = 0;
    /// "u" or "i" for integers, which cannot be filtered.
    std::string sampler_prefix;
    std::string image_layout = "rgba16f";
    /// Those that know it by this name.
    Hosts hosts = hosts::all;
};

std::optional<TextureFormat> find_format(std::string_view name);

} // namespace upshade
