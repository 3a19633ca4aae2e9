#include "gpu/enlarger.h"

#include "core/error.h"
#include "core/limits.h"
#include "graph/detail.h"

#include <algorithm>

namespace upshade {

Enlarger gpu_enlarger(GpuShader& shader, Reach reach, const Image& picture) {
    // Cutting is exact only with a known reach, so other shaders get whole frames up to 4K video.
    constexpr int generous_reach = 64;
    constexpr int whole_frame = limits::whole_picture_side;
    // A shader that skips calm areas may look further for detail than its network does.
    const int overlap = std::max(reach.pixels.value_or(generous_reach), detail_reach);
    const bool whole = !reach.pixels && std::max(picture.width, picture.height) <= whole_frame;
    if (reach.whole_picture && !whole)
        fail("the model needs the whole picture at once, and this one is {}x{}; a GPU takes up to "
             "{} pixels a side, so use a smaller picture or --cpu",
             picture.width, picture.height, whole_frame);
    return {.run = [&shader](const Image& piece) { return shader.run(piece); },
            .channels = shader.channels(),
            .side = whole ? whole_frame : std::max(1024, 8 * overlap),
            .overlap = overlap};
}

} // namespace upshade
