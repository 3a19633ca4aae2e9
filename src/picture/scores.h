#pragma once

#include "graph/image.h"

namespace upshade {

/// As psnr, but at most 100 dB, so that one exact picture does not take over a mean.
double finite_psnr(const Image& a, const Image& b);

constexpr int ssim_window = 11;

/// Wang et al. (2004) on the first channel, for values in 0..1: the mean over every Gaussian window
/// (sigma 1.5) that lies inside the picture.
double ssim(const Image& a, const Image& b);

} // namespace upshade
