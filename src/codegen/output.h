#pragma once

// The output stage: pixel shuffle, base and clamp, from the last step's result to the picture.

#include "codegen/writer.h"

namespace upshade::codegen {

struct OutputConditions {
    /// Whether the picture is packed 4:4:4 video.
    Expr packed;
    /// Where it holds, the picture's pixels are only repeated.
    std::optional<Expr> invalid;
};

/// Whether the picture can be packed 4:4:4 video.
bool may_be_packed(const Problem& problem);

/// For the pixels that a workgroup keeps, and for the pixel of a fragment.
void write_output(PassWriter& writer, const OutputConditions& conditions);
void write_fragment_output(const Plan& plan, Code& code);

} // namespace upshade::codegen
