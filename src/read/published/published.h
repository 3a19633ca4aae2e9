#pragma once

// Reads the network back out of an mpv shader. No family or layout is assumed:
//
//     tokens, interpreter   execute each pass for a few pixels, with symbols for what it reads
//     traces                makes channels of what it stores, which must hold for every pixel
//     ending, layers        gather the channels into a head and layers

#include "graph/network.h"
#include "read/options.h"

#include <string_view>

namespace upshade {

/// What is not understood is refused with its line.
Network read_published_shader(std::string_view text, const ReadOptions& options);

} // namespace upshade
