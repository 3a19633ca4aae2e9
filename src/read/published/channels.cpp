#include "read/published/channels.h"

#include "core/error.h"
#include "core/limits.h"

namespace upshade::published {

void Sum::add(const Sum& other, double factor) {
    bias += factor * other.bias;
    for (const auto& [tap, weight] : other.taps)
        taps.emplace_back(tap, factor * weight);
}

void Sum::merge_taps() {
    std::ranges::stable_sort(taps, {}, &std::pair<Tap, double>::first);
    std::vector<std::pair<Tap, double>> joined;
    for (const auto& [tap, weight] : taps) {
        if (joined.empty() || joined.back().first != tap)
            joined.emplace_back(tap, 0);
        joined.back().second += weight;
    }
    taps = std::move(joined);
}

ChannelId Channels::add(Sum sum, const hook::Name& origin) {
    tap_count_ += sum.taps.size();
    if (tap_count_ > limits::weights || count() >= limits::total_channels)
        fail("the network has more than {} weights or {} channels", limits::weights,
             limits::total_channels);
    sum.taps.shrink_to_fit();
    all_.push_back({std::move(sum), &origin});
    return count() - 1;
}

ChannelId Channels::add(const Activation& activation, const hook::Name& origin) {
    int depth = 0;
    for (const Activation* inner = &activation; inner; inner = as<Activation>(inner->source))
        if (++depth > limits::traced_activations)
            fail("more than {} activations follow each other", limits::traced_activations);
    const auto [found, is_new] = activations_.try_emplace(activation, count());
    if (is_new)
        all_.push_back({activation, &origin});
    return found->second;
}

} // namespace upshade::published
