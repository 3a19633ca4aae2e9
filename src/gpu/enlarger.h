#pragma once

#include "gpu/gpu.h"
#include "graph/pieces.h"

#include <optional>

namespace upshade {

/// What is known of how far a shader looks.
struct Reach {
    std::optional<int> pixels;
    bool whole_picture = false;
};

/// The shader must outlive the result. Throws if it needs all of a picture that is too large.
Enlarger gpu_enlarger(GpuShader& shader, Reach reach, const Image& picture);

} // namespace upshade
