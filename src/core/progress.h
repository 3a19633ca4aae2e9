#pragma once

#include <functional>
#include <string_view>

namespace upshade {

/// Hears how far a long task has come, from 0 to 1.
using Progress = std::function<void(std::string_view task, double done)>;

inline void ignore_progress(std::string_view /*task*/, double /*done*/) {}

} // namespace upshade
