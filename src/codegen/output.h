#pragma once

// The output stage: pixel shuffle, base and clamp, from the last step's result to the picture.

#include "codegen/writer.h"

namespace upshade::codegen {

/// When the output stage takes its slower way.
struct RareCases {
    /// The picture has alpha here, or colour in a luma plane.
    std::optional<Expr> other_channels;
    /// The network's results are wrong, so the picture is enlarged by Catmull-Rom.
    std::optional<Expr> invalid;
};

/// Declares whether the picture has other channels in or near the pixels that the workgroup keeps:
/// `rows` of them from `corner` down. All threads take part, and shared memory must be free.
std::optional<Expr> find_other_channels(PassWriter& writer, const Expr& corner, const Expr& rows);

/// For the pixels that a workgroup keeps.
void write_output(PassWriter& writer, const RareCases& rare);

/// For the pixel of a fragment.
void write_fragment_output(const Plan& plan, Code& code);

} // namespace upshade::codegen
