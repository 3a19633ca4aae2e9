#pragma once

#include "graph/image.h"

#include <string>
#include <vector>

namespace upshade {

/// A separable enlargement by a whole factor.
struct Resampler {
    std::string name;
    /// `taps[phase][radius + d]` weighs input pixel `i + d` in output pixel `i * scale + phase`.
    std::vector<std::vector<float>> taps;
    /// Taps outside the picture are dropped and the rest rescaled. Otherwise edges repeat.
    bool renormalise = false;

    int scale() const { return static_cast<int>(taps.size()); }
    int radius() const { return static_cast<int>(taps.front().size()) / 2; }
    /// Whether it is centred and repeats the edges, as a texture unit does.
    bool is_nearest() const;
    bool is_bilinear() const;
    bool operator==(const Resampler&) const = default;
};

/// Where the output grid sits: sharing the input's outer edges, or its first pixel's centre.
enum class Alignment { centred, first_pixel };

Resampler nearest(int scale);
Resampler bilinear(int scale, Alignment alignment = Alignment::centred);
/// Keys' cubic; `a` is -0.5 for Catmull-Rom and -0.75 in PyTorch and OpenCV.
Resampler bicubic(int scale, float a, Alignment alignment = Alignment::centred);
Resampler lanczos3(int scale);

Image enlarge(const Image& image, const Resampler& resampler);

} // namespace upshade
