#pragma once

#include "base/progress.h"
#include "gpu/gpu.h"

#include <optional>

namespace upshade {

/// Enlarges a picture of any size and any channels. Alpha takes Lanczos3, since many shaders drop
/// it. A large picture goes through in pieces that overlap by the network's `reach`, if known.
Image upscale(GpuShader& shader, const Image& picture, std::optional<int> reach,
              const Progress& progress = ignore_progress);

} // namespace upshade
