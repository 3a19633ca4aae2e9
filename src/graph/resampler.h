#pragma once

#include "graph/image.h"

#include <functional>
#include <string>
#include <vector>

namespace upshade {

/// Weighs a pixel by its distance.
struct Filter {
    /// The weight is zero from here on.
    double radius = 0;
    std::function<double(double)> weight;
};

Filter box_filter();
Filter triangle_filter();
/// Keys' cubic; `a` is -0.5 for Catmull-Rom and -0.75 in PyTorch and OpenCV.
Filter cubic_filter(float a);
Filter lanczos3_filter();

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
Resampler bicubic(int scale, float a, Alignment alignment = Alignment::centred);
Resampler lanczos3(int scale);

Image enlarge(const Image& image, const Resampler& resampler);

/// Where a result's pixels lie along one axis, in the image's pixels from its edge.
struct Spacing {
    int count = 0;
    /// The first pixel's edge, and the width of each.
    double start = 0;
    double step = 1;
};

/// By any factor. The filter widens against aliasing, and the image's edges repeat.
Image resampled(const Image& image, const Filter& filter, Spacing across, Spacing down);

} // namespace upshade
