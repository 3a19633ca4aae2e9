#pragma once

#include "graph/image.h"

#include <algorithm>
#include <limits>
#include <string>

namespace upshade {

/// Against the float network, both clamped to 0..1.
struct Accuracy {
    /// In dB: the mean over ordinary pictures, and the worst of the hard ones.
    double psnr = 0;
    double hard_psnr = 0;
    /// In steps of 1/255: on ordinary pictures, and on any.
    double worst_pixel = 0;
    double hard_worst_pixel = 0;
    /// In dB: the worst of the finest patterns at many grey levels.
    double finest_psnr = std::numeric_limits<double>::infinity();
    /// In dB: of the mean squared error over hard pictures and those patterns. Unlike their worst,
    /// it is not a matter of luck.
    double typical_hard_psnr = 0;
    /// In dB: the worst of the patterns that a search found, if there was one.
    double rare_psnr = 0;

    double lowest_psnr() const { return std::min({psnr, hard_psnr, finest_psnr}); }
    bool reaches(const Accuracy& threshold) const {
        return psnr >= threshold.psnr && hard_psnr >= threshold.hard_psnr &&
               finest_psnr >= threshold.finest_psnr &&
               typical_hard_psnr >= threshold.typical_hard_psnr &&
               rare_psnr >= threshold.rare_psnr && worst_pixel <= threshold.worst_pixel &&
               hard_worst_pixel <= threshold.hard_worst_pixel;
    }
};

/// The mean squared error that a PSNR stands for.
double mean_square(double psnr);

/// In steps of 1/255, of two pictures of one shape. A NaN counts as the largest possible error.
float worst_pixel(const Image& a, const Image& b);

std::string to_string(const Accuracy& accuracy);

} // namespace upshade
