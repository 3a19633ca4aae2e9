#include "gpu/enlarger.h"

#include "graph/detail.h"

#include <algorithm>

namespace upshade {

Enlarger gpu_enlarger(GpuShader& shader, std::optional<int> reach, const Image& picture) {
    // Cutting is exact only with a known reach, so other shaders get whole frames up to 4K video.
    constexpr int generous_reach = 64;
    constexpr int whole_frame = 4096;
    // A shader that skips calm areas may look further for detail than its network does.
    const int overlap = std::max(reach.value_or(generous_reach), detail_reach);
    const bool whole = !reach && std::max(picture.width, picture.height) <= whole_frame;
    return {.run = [&shader](const Image& piece) { return shader.run(piece); },
            .channels = shader.channels(),
            .side = whole ? whole_frame : std::max(1024, 8 * overlap),
            .overlap = overlap};
}

} // namespace upshade
