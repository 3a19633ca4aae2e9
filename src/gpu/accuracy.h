#pragma once

#include "base/progress.h"
#include "gpu/gpu.h"
#include "network/network.h"

namespace upshade {

/// What the CPU makes of some pictures, to hold a network's shaders against.
class Reference {
public:
    /// Without pictures it takes a synthetic one.
    Reference(const Network& network, const std::vector<Image>& pictures,
              const Progress& progress = ignore_progress);

    /// The mean over the pictures, borders included.
    double psnr_of(GpuShader& shader) const;

private:
    std::vector<Image> inputs_;
    std::vector<Image> expected_;
};

} // namespace upshade
