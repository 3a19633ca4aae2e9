#pragma once

// The output stage: pixel shuffle, base and clamp, from the last step's result to the picture.

#include "codegen/writer.h"

namespace upshade::codegen {

/// For the pixels that a workgroup keeps. Where `invalid` holds, the picture is enlarged by
/// Catmull-Rom instead.
void write_output(PassWriter& writer, const std::optional<Expr>& invalid);

/// For the pixel of a fragment.
void write_fragment_output(const Plan& plan, Code& code);

} // namespace upshade::codegen
