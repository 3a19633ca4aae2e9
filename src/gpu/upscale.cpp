#include "gpu/upscale.h"

#include "base/error.h"
#include "network/colour.h"
#include "network/pieces.h"
#include "picture/recombine.h"

#include <algorithm>

namespace upshade {
namespace {

Image run_in_pieces(GpuShader& shader, const Image& picture, int side, int overlap,
                    const Progress& progress) {
    Image result;
    double done = 0;
    for (const Piece& piece : pieces_of(picture, side, overlap)) {
        const Image part = piece.cut_from(picture);
        const Image enlarged = shader.run(part);
        const int scale = scale_between(part, enlarged);
        if (result.values.empty())
            result = Image(picture.channels, picture.width * scale, picture.height * scale);
        if (result.width != picture.width * scale)
            fail("the picture has to be cut up, but the shader's factor depends on the size");
        piece.paste(enlarged, scale, result);
        done += static_cast<double>(piece.x.length) * piece.y.length;
        progress("upscaling", done / picture.area());
    }
    return result;
}

} // namespace

Image upscale(GpuShader& shader, const Image& picture, std::optional<int> reach,
              const Progress& progress) {
    const Image input = shader.channels() == 1 ? with_channels(picture, 1) : without_alpha(picture);
    // Cutting is exact only with a known reach, so other shaders get whole frames up to 4K video.
    constexpr int generous_reach = 64;
    const int overlap = reach.value_or(generous_reach);
    const int side = std::max(1024, 8 * overlap);
    const bool whole = std::max(input.width, input.height) <= (reach ? side : 4096);
    progress("upscaling", 0);
    return recombine(picture, whole ? shader.run(input)
                                    : run_in_pieces(shader, input, side, overlap, progress));
}

} // namespace upshade
