#pragma once

#include "core/progress.h"

#include <functional>

namespace upshade {

/// Calls `work(0)` to `work(count - 1)` on all cores, and rethrows the first exception.
void parallel_for(int count, const std::function<void(int)>& work);
/// The same as a task, which `progress` hears of from one thread at a time.
void parallel_for(int count, const std::function<void(int)>& work, std::string_view task,
                  const Progress& progress);

/// Calls `work` with this much stack, whatever the caller has, and rethrows what it throws.
void run_with_stack(std::size_t bytes, const std::function<void()>& work);

} // namespace upshade
