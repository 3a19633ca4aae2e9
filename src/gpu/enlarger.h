#pragma once

#include "gpu/gpu.h"
#include "graph/pieces.h"

#include <optional>

namespace upshade {

/// `reach` is that of the shader's network, if known. The shader must outlive the result.
Enlarger gpu_enlarger(GpuShader& shader, std::optional<int> reach, const Image& picture);

} // namespace upshade
