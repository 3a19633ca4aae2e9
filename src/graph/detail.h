#pragma once

// Where a picture has detail enough to need the network. Each pixel's answer depends only on the
// pixels around it, so it is the same in any tile, and moves with the picture.

#include "graph/image.h"
#include "graph/operations.h"

#include <array>

namespace upshade {

/// A pixel's *contrast* is its difference from the mean of its 3x3. Its *detail* is the root mean
/// square of the contrasts around it, over all colours, with these weights by distance along each
/// axis. The last two only let strong edges count from further away, since networks draw faint
/// rings around them.
constexpr std::array<float, 5> detail_weights{3.0F / 9, 2.0F / 9, 1.0F / 9, 0.03F, 0.01F};
constexpr int detail_radius = detail_weights.size() - 1;
/// How many pixels away that looks.
constexpr int detail_reach = detail_radius + 1;

/// The network's share of a pixel goes from none to all in this many steps.
constexpr int share_steps = 7;

/// The share, in steps, is this straight line of the squared detail, rounded down.
struct ShareRamp {
    explicit ShareRamp(const Blend& blend);
    float slope;
    float offset;
};

/// One channel. The picture's edge repeats.
Image squared_detail(const Image& picture);

/// From 0 to 1, for each pixel.
Image network_shares(const Image& picture, const Blend& blend);

Image blended(Image network, const Image& filter, const Image& shares);

} // namespace upshade
