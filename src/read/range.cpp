#include "read/range.h"

#include "graph/cpu_enlarger.h"
#include "graph/synthetic.h"

#include <algorithm>

namespace upshade {
namespace {

template <typename Kind>
std::ptrdiff_t count_of(const Network& network) {
    return std::ranges::count_if(network.graph(), &Node::is<Kind>);
}

/// Activations that stay near 0..1 were made for that range. At 255 they would mute the layers, and
/// leave only the resized picture, which proves nothing. As gates they mute nothing.
bool saturates(const Network& network) {
    const auto is_narrow_clip = [](const Node& node) {
        const auto* clip = std::get_if<Clip>(&node.operation);
        return clip && clip->high - clip->low < 16;
    };
    return std::ranges::any_of(network.layers(), is_narrow_clip) ||
           (count_of<Tanh>(network) + count_of<Sigmoid>(network) + count_of<Erf>(network) > 0 &&
            count_of<Multiply>(network) == 0);
}

Image box_reduced(const Image& picture, int scale) {
    Image reduced(picture.channels, picture.width / scale, picture.height / scale);
    for (int c = 0; c < picture.channels; ++c)
        for (int y = 0; y < picture.height; ++y)
            for (int x = 0; x < picture.width; ++x)
                reduced.at(c, y / scale, x / scale) +=
                    picture.at(c, y, x) / static_cast<float>(scale * scale);
    return reduced;
}

} // namespace

Network with_range(const Network& network, float white) {
    NetworkBuilder builder(network.input_stage());
    std::vector<NodeId> ids{builder.add("range", Affine{{white}}, {NetworkBuilder::input})};
    const std::vector<Node> layers = network.layers();
    for (const Node& node : std::span(layers).subspan(1)) {
        std::vector<NodeId> inputs = node.inputs;
        for (NodeId& input : inputs)
            input = ids[input];
        ids.push_back(builder.add(node.name, node.operation, std::move(inputs)));
    }
    // The head's base is linear, so it is the same in any range.
    const NodeId result = builder.add("range (back)", Affine{{1 / white}}, {ids.back()});
    return std::move(builder).finish(result, network.output_stage(), network.metadata);
}

bool needs_range_255(const Network& network) {
    const int scale = network.output_stage().scale;
    // A filter that someone wrote by hand may well be meant to change the brightness.
    if (scale == 1 && count_of<Conv>(network) < 2)
        return false;

    // All in dB against the picture that was reduced.
    constexpr int side = 32;
    constexpr double ruined = 16;
    constexpr double recognisable = 20;
    constexpr double clearly = 6;
    const Image whole =
        synthetic_picture(channel_count(network.colour()), side * scale, side * scale, 1);
    const Image picture = box_reduced(whole, scale);
    const int made = result_channels(network.colour());
    const Image truth = channels_of(whole, whole.channels - made, made);
    const double plain = psnr(
        enlarge(channels_of(picture, whole.channels - made, made), bicubic(scale, -0.5F)), truth);
    const double as_it_is = psnr(evaluate(network, picture), truth);
    if (as_it_is >= std::min(plain, 40.0))
        return false;
    const double at_255 = psnr(evaluate(with_range(network, 255), picture), truth);
    // Only a trained network beats a plain resize, so that settles it even if the damage is slight.
    const bool is_trained = at_255 > plain + 0.5;
    const bool is_rescued = as_it_is < ruined && at_255 > recognisable && !saturates(network);
    return at_255 > as_it_is + clearly && (is_trained || is_rescued);
}

} // namespace upshade
