#pragma once

#include <string_view>

namespace upshade {

std::string_view version();

} // namespace upshade
