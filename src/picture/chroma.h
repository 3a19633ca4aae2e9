#pragma once

// Pictures whose colour has half the size, and what a chroma network takes and makes of them.

#include "core/progress.h"
#include "graph/network.h"
#include "picture/halving.h"

namespace upshade {

/// Where a chroma sample lies in its 2x2 pixels: between the left two, as in most video, or in
/// the centre, as in JPEG.
enum class Siting { left, centre };

/// 4:2:0. Chroma has U and V, and an odd side is rounded up.
struct Subsampled {
    Image luma;
    Image chroma;
    Siting siting = Siting::left;

    /// Where luma's columns and rows lie in chroma.
    Spacing across() const { return {luma.width, siting == Siting::left ? 0.25 : 0, 0.5}; }
    Spacing down() const { return {luma.height, 0, 0.5}; }
};

/// Gives U and V at luma's size.
using ChromaRestorer = std::function<Image(const Subsampled&)>;

/// U and V of a grey or RGB picture, at its size.
Image chroma_of(const Image& picture);
/// RGB, from planes of one size.
Image in_rgb(const Image& luma, const Image& chroma);

/// Of a grey or RGB picture, in 8 bits. A box sites chroma in the centre, and the others left.
Subsampled subsampled(const Image& picture, Halving halving = Halving::bicubic);

/// Y, U and V for a chroma network. One that enlarges 2x gets the means of luma's 2x2 blocks. One
/// that does not gets chroma doubled bilinearly, onto luma's grid.
Image chroma_input(const Subsampled& planes, int scale);

/// U and V at luma's size, as a player gets them by Lanczos3 or with a network.
Image restore_chroma(const Subsampled& planes);
Image restore_chroma(const Subsampled& planes, const Network& network,
                     const Progress& progress = ignore_progress);
/// The same from a network's result.
Image on_luma_grid(const Image& result, const Subsampled& planes, int scale);

} // namespace upshade
