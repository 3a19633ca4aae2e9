#pragma once

#include "core/progress.h"
#include "gpu/gpu.h"
#include "graph/network.h"
#include "numerics/accuracy.h"

namespace upshade {

/// The synthetic picture on which a network's shaders are checked.
Image check_picture(const Network& network);

/// What GpuShader::run should give for a network's shader.
Image expected_result(const Network& network, const Image& picture,
                      const Progress& progress = ignore_progress);

/// What the CPU makes of some pictures, to hold a network's shaders against.
class Reference {
public:
    /// Without pictures it takes check_picture.
    Reference(const Network& network, const std::vector<Image>& pictures,
              const Progress& progress = ignore_progress);

    /// Borders included. Every picture counts as an ordinary one and as a hard one.
    Accuracy accuracy_of(GpuShader& shader) const;

private:
    std::vector<Image> inputs_;
    std::vector<Image> expected_;
};

} // namespace upshade
