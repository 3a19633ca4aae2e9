#include "graph/detail.h"

#include "graph/convolve.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

/// The network has all of a pixel from this many times the threshold on. Over a narrower range a
/// change of one level in the picture would switch a pixel at once.
constexpr float full_share_detail = 1.3F;

Conv contrast_filter(int colours) {
    Conv conv{colours,
              colours,
              3,
              Padding::edge,
              std::vector<float>(9 * colours * colours),
              std::vector<float>(colours)};
    for (int c = 0; c < colours; ++c)
        for (int tap = 0; tap < 9; ++tap)
            conv.weight(c, c, tap / 3, tap % 3) = (tap == 4 ? 8.0F : -1.0F) / 9;
    return conv;
}

Conv mean_filter(int colours) {
    Conv conv{1, colours, 2 * detail_radius + 1, Padding::edge, {}, {0}};
    for (int c = 0; c < colours; ++c)
        for (int y = -detail_radius; y <= detail_radius; ++y)
            for (int x = -detail_radius; x <= detail_radius; ++x)
                conv.weights.push_back(detail_weights.at(std::abs(y)) *
                                       detail_weights.at(std::abs(x)) / colours);
    return conv;
}

} // namespace

ShareRamp::ShareRamp(const Blend& blend) {
    const float first = blend.threshold / 255 * (blend.threshold / 255);
    slope = (share_steps - 1) / (first * (full_share_detail * full_share_detail - 1));
    offset = 1 - slope * first;
}

Image squared_detail(const Image& picture) {
    Image squares =
        convolve(pad(picture, detail_reach, Padding::edge), contrast_filter(picture.channels));
    for (float& value : squares.values)
        value *= value;
    return crop(convolve(squares, mean_filter(picture.channels)), detail_reach, detail_reach,
                picture.width, picture.height);
}

Image network_shares(const Image& picture, const Blend& blend) {
    const ShareRamp ramp(blend);
    Image shares = squared_detail(picture);
    for (int y = 0; y < shares.height; ++y)
        for (int x = 0; x < shares.width; ++x) {
            float& value = shares.at(0, y, x);
            const float steps = std::floor(value * ramp.slope + ramp.offset);
            value = std::min({x, y, shares.width - 1 - x, shares.height - 1 - y}) < blend.border
                        ? 1
                        : std::clamp(steps / share_steps, 0.0F, 1.0F);
        }
    return shares;
}

Image blended(Image network, const Image& filter, const Image& shares) {
    for (std::size_t i = 0; i < network.values.size(); ++i)
        network.values[i] =
            std::lerp(filter.values[i], network.values[i], shares.values[i % shares.area()]);
    return network;
}

} // namespace upshade
