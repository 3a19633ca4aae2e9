#pragma once

// A pass among the declarations that Magpie gives it. Their bodies only have to compile.

#include "check/magpie/check.h"
#include "check/magpie/effect.h"

namespace upshade::magpie {

struct WrappedPass {
    std::string text;
    /// For each of its lines, the one in the file.
    std::vector<int> file_lines;
};

/// An included file takes the place, and the line, of its #include. Throws a Fault for a pass that
/// is too much for glslang.
WrappedPass wrap_pass(const Effect& effect, const Pass& pass, bool fp16, const FilesBeside& beside);

} // namespace upshade::magpie
