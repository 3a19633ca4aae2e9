#include "read/options.h"

#include "core/error.h"
#include "core/text.h"

#include <cmath>

namespace upshade {

Colour choose_colour(std::int64_t channels, const ReadOptions& options, Colour usual) {
    if (channels < 1 || channels > 3)
        fail("the network takes {} channels; expected 1 for luma, 2 for chroma or 3 for colour",
             channels);
    const Colour colour = options.colour.value_or(channels == 1   ? Colour::luma
                                                  : channels == 2 ? Colour::chroma
                                                                  : usual);
    // A chroma network need not look at luma.
    if (channels != channel_count(colour) && channels != result_channels(colour))
        fail("--colour {} means {}, but the network takes {}", to_string(colour),
             colour == Colour::luma ? "1 channel" : "3 channels", channels);
    return colour;
}

Operation parse_activation(std::string_view text) {
    constexpr std::string_view leaky = "leaky-relu:";
    constexpr float compact_slope = 0.1F;
    if (text == "relu")
        return Clip{};
    if (text == "clip")
        return Clip{0, 1};
    if (text == "leaky-relu")
        return Prelu{{compact_slope}};
    if (text.starts_with(leaky))
        if (const auto slope = parse_number<float>(text.substr(leaky.size()));
            slope && std::isfinite(*slope))
            return Prelu{{*slope}};
    fail_usage("--activation: expected relu, leaky-relu, leaky-relu:SLOPE or clip, found {}",
               quote(text));
}

} // namespace upshade
