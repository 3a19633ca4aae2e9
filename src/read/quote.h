#pragma once

#include "base/text.h"

#include <string>
#include <string_view>

namespace upshade {

/// A name from a file, made fit for an error message: in quotes, on one line and not too long.
inline std::string quote(std::string_view name) {
    constexpr std::size_t longest = 120;
    return "'" + single_line(name.substr(0, longest)) + (name.size() > longest ? "...'" : "'");
}

} // namespace upshade
