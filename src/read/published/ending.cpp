#include "read/published/ending.h"

#include <cmath>

namespace upshade::published {
namespace {

/// Takes off a clamp to 0..1, if all of the output has one.
bool take_clamp(const Channels& channels, std::vector<ChannelId>& output) {
    std::vector<ChannelId> sources;
    for (const ChannelId id : output) {
        const auto* activation = channels.as<Activation>(id);
        if (!activation || activation->function != Function{Function::Kind::clip, 0, 1})
            return false;
        sources.push_back(activation->source);
    }
    output = std::move(sources);
    return true;
}

std::vector<int> count_readers(const Channels& channels) {
    std::vector<int> readers(channels.count());
    for (ChannelId id = 0; id < channels.count(); ++id) {
        if (const auto* activation = channels.as<Activation>(id))
            ++readers[activation->source];
        else if (const auto* sum = channels.as<Sum>(id))
            for (const auto& [tap, weight] : sum->taps)
                ++readers[tap.channel];
    }
    return readers;
}

/// A last pass that only shuffles and adds disappears into the sums that it reads.
Sum written_out(const Channels& channels, ChannelId id, const std::vector<int>& readers) {
    const auto* sum = channels.as<Sum>(id);
    if (!sum)
        return Sum::of({id});
    Sum result{sum->bias};
    for (const auto& [tap, weight] : sum->taps) {
        const auto* inner = channels.as<Sum>(tap.channel);
        const bool is_only_use = inner && tap.offset == Point{} && readers[tap.channel] == 1;
        result.add(is_only_use ? *inner : Sum::of(tap), weight);
    }
    result.merge_taps();
    return result;
}

/// Whether the sums read the picture, which is the channels below `colours`, just as `base` does.
bool adds_base(const std::vector<Sum>& sums, int colours, const Resampler& base) {
    const int scale = base.scale();
    const int radius = base.radius();
    for (int output = 0; output < std::ssize(sums); ++output) {
        Sum difference;
        for (auto [tap, weight] : sums[output].taps) {
            if (tap.offset == Point{})
                tap.padding = Padding::edge;
            if (tap.channel < colours)
                difference.taps.emplace_back(tap, weight);
        }
        for (int y = 0; y <= 2 * radius; ++y)
            for (int x = 0; x <= 2 * radius; ++x)
                difference.taps.emplace_back(
                    Tap{output / (scale * scale), {x - radius, y - radius}},
                    -base.taps[output / scale % scale][y] * base.taps[output % scale][x]);
        difference.merge_taps();
        if (std::ranges::any_of(difference.taps, [](auto& t) { return std::abs(t.second) > 1e-6; }))
            return false;
    }
    return true;
}

/// Takes out the enlarged picture, if the sums add that to something else.
std::optional<Resampler> take_base(std::vector<Sum>& sums, int scale) {
    const int colours = static_cast<int>(sums.size()) / (scale * scale);
    const auto reads_picture = [&](const auto& tap) { return tap.first.channel < colours; };
    if (std::ranges::all_of(
            sums, [&](const Sum& sum) { return std::ranges::all_of(sum.taps, reads_picture); }))
        return std::nullopt;
    Resampler lanczos = lanczos3(scale);
    lanczos.renormalise = false;
    for (const Resampler& base : {nearest(scale), bilinear(scale), bicubic(scale, -0.5F),
                                  bicubic(scale, -0.75F), lanczos}) {
        if (!adds_base(sums, colours, base))
            continue;
        for (Sum& sum : sums)
            std::erase_if(sum.taps, reads_picture);
        return base;
    }
    return std::nullopt;
}

} // namespace

Ending ending_of(const Channels& channels, std::vector<ChannelId> output, int scale) {
    Ending ending{{.scale = scale, .clamp = take_clamp(channels, output)}};
    const std::vector<int> readers = count_readers(channels);
    for (const ChannelId id : output)
        ending.sums.push_back(written_out(channels, id, readers));
    ending.head.base = take_base(ending.sums, scale);
    return ending;
}

} // namespace upshade::published
