#pragma once

#include "cli/commands.h"
#include "compile/compile.h"

namespace upshade {

/// The modes that --math lists, or the default one.
std::vector<Math> math_modes(const Arguments& arguments);

/// Reads the --calibrate pictures if the mode uses them, and reports to the progress line.
CompileOptions compile_options(const Arguments& arguments, Math math, const Tuning& tuning);

/// For the commands that take one value for each --tune key.
inline CompileOptions compile_options(const Arguments& arguments, Math math) {
    return compile_options(arguments, math, arguments.tunings.front());
}

} // namespace upshade
