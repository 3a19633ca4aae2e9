#pragma once

#include <string_view>

namespace upshade {

/// A Progress, on standard error: one live line on a terminal; elsewhere a plain line now and then
/// in a long task.
void show_progress(std::string_view task, double done);
/// Takes the live line off the terminal. The functions of output.h do that themselves.
void clear_progress();

} // namespace upshade
