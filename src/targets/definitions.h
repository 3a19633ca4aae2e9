#pragma once

// What the printers of all targets share.

#include "codegen/picture.h"
#include "graph/network.h"
#include "schedule/plan.h"

namespace upshade {

/// What a shader says about itself.
struct Origin {
    const Metadata& metadata;
    const Tuning& tuning;
    /// As in CompileOptions.
    bool skip = true;
};

/// The holes that tell how the picture comes and goes. `reads_rgb`: the host hands over RGB even to
/// a luma network.
emit::Holes picture_holes(const Problem& problem, const emit::Dialect& dialect, bool reads_rgb);

/// Those, and the holes of a compute pass but for its definitions.
emit::Holes compute_holes(const Plan& plan, const Pass& pass, const emit::Code& body,
                          bool reads_rgb);

/// The texels that a pass writes for each pixel of what it is sized by.
Size grid_of(const Plan& plan, const Pass& pass);
/// For hosts that start a workgroup for so many texels of a pass's texture.
Size texels_of_workgroup(const Plan& plan, const Pass& pass);

/// How missing metadata is shown.
std::string or_unknown(const std::string& text);

/// Comment lines that name the model, its terms and how it was compiled.
std::string header_comment(const Plan& plan, const Origin& origin, std::string_view more_options);

} // namespace upshade
