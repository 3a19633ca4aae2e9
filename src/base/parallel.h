#pragma once

#include <functional>

namespace upshade {

/// Calls `work(0)` to `work(count - 1)` on all cores, and rethrows the first exception.
void parallel_for(int count, const std::function<void(int)>& work);

} // namespace upshade
