#pragma once

#include <string_view>

namespace upshade {

/// A Progress, on standard error: one live line on a terminal; elsewhere a plain line every few
/// seconds, once two have passed. A task that cannot tell how far it is reports 0, once.
void show_progress(std::string_view task, double done);
/// Ends the task, and takes the live line off the terminal. The functions of output.h do that
/// themselves.
void clear_progress();

} // namespace upshade
