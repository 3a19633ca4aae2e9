#pragma once

// How close an enlargement of a halved picture comes to the picture itself.

#include "picture/chroma.h"

namespace upshade {

struct Score {
    double psnr = 0;
    double ssim = 0;
};

class QualitySample {
public:
    /// Drops alpha, and an odd last row or column. A picture too small to score is an Error.
    explicit QualitySample(const Image& picture, Halving halving = Halving::box,
                           bool only_chroma = false);

    /// What is to be restored, if only chroma was halved.
    const std::optional<Subsampled>& planes() const { return planes_; }

    /// Takes this in place of the halved picture. Another size is an Error.
    void start_from(const Image& half);

    /// Grey or RGB.
    const Image& original() const { return original_; }

    /// Luma for 1 channel, otherwise grey or RGB.
    const Image& halved(int channels) const { return channels == 1 ? halved_luma_ : halved_; }

    /// An enlargement of the halved picture by any whole factor, brought to the original's size.
    Image restore(Image enlarged) const;

    /// Of a restored picture's luma, or else its chroma, away from the edges.
    Score score(const Image& restored) const;

private:
    Image original_;
    Image luma_;
    Image halved_;
    Image halved_luma_;
    std::optional<Subsampled> planes_;
};

} // namespace upshade
