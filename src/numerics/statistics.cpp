#include "numerics/statistics.h"

#include "core/vector_math.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

float median(std::vector<float> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace

std::vector<ChannelStatistics> channel_statistics(const Image& map) {
    std::vector<ChannelStatistics> channels;
    for (int c = 0; c < map.channels; ++c) {
        const auto [low, high] = range_with_zero(map.plane(c));
        // Borders can lie far from the rest.
        const float middle = map.at(c, map.height / 2, map.width / 2);
        channels.push_back({low, high, std::isfinite(middle) ? middle : 0});
    }
    return channels;
}

Statistics combined(const std::vector<const Statistics*>& pictures) {
    Statistics statistics = *pictures.front();
    for (std::size_t step = 0; step < statistics.size(); ++step)
        for (std::size_t c = 0; c < statistics[step].size(); ++c) {
            ChannelStatistics& all = statistics[step][c];
            std::vector<float> middles;
            for (const Statistics* picture : pictures) {
                const ChannelStatistics& one = (*picture)[step][c];
                all.low = std::min(all.low, one.low);
                all.high = std::max(all.high, one.high);
                middles.push_back(one.centre);
            }
            all.centre = median(middles);
            for (float& middle : middles)
                middle = std::abs(middle - all.centre);
            all.spread = median(middles);
        }
    return statistics;
}

} // namespace upshade
