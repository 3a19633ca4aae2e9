#include "read/onnx/sizes.h"

#include "core/error.h"
#include "core/limits.h"
#include "read/resizing.h"

#include <algorithm>
#include <ranges>

namespace upshade::onnx {

Extent size_of(const Features& features, const Layers& layers) {
    return layers.builder.size(features.node).times(require_picture(features).scale);
}

std::optional<Extent> known_size(const Layers& layers, int axis, std::int64_t side) {
    for (const Node& node : layers.builder.nodes())
        if (layers.sides_of(node.size)[axis] == side)
            return node.size;
    const std::int64_t whole = layers.picture_sides()[axis];
    if (side % whole == 0 && side / whole >= 1 && side / whole <= limits::scale)
        return Extent{}.times(static_cast<int>(side / whole));
    return std::nullopt;
}

Extent size_asked(const Call& call, const Layers& layers, int axis,
                  const std::function<std::int64_t(const Call&)>& side) {
    // Two whole periods show the form.
    constexpr int longest_period = limits::reduction / 2;
    Integers found;
    for (int excess = 0; excess <= 2 * longest_period; ++excess)
        found.push_back(side(call.for_larger_picture(excess)));
    const std::int64_t pixels = layers.picture_sides()[axis];
    const bool plausible = std::ranges::all_of(
        found, [](std::int64_t one) { return one > 0 && one <= 8 * limits::picture_side; });
    for (int block = 1; plausible && block <= longest_period; ++block)
        for (int add = 0; add < block; ++add) {
            const std::int64_t scale = found[block] - found[0];
            const auto blocks = [&](int excess) { return (pixels + excess + add) / block * scale; };
            const std::int64_t extra = found[0] - blocks(0);
            if (scale >= 0 &&
                std::ranges::all_of(std::views::iota(0, 2 * longest_period + 1), [&](int excess) {
                    return blocks(excess) + extra == found[excess];
                }))
                return Extent{block, add, static_cast<int>(scale)}.plus(static_cast<int>(extra));
        }
    fail("it works out its size in a way that upshade cannot follow; expected a whole multiple or "
         "fraction of the picture's, give or take some pixels");
}

Extent size_asked(const Call& call, const Layers& layers,
                  const std::function<Sides(const Call&)>& sides) {
    const auto along = [&](int axis) {
        return size_asked(call, layers, axis,
                          [&](const Call& larger) { return sides(larger)[axis]; });
    };
    const Extent size = along(0);
    if (size != along(1))
        fail("it changes the height and the width in different ways; expected the same");
    return size;
}

Features rebased(const std::string& name, const Features& features, Extent size, int scale,
                 Layers& layers) {
    NetworkBuilder& builder = layers.builder;
    const Shuffle from = require_picture(features);
    if (from.scale % scale != 0) {
        const NodeId whole = rebased(name, features, size.times(scale), 1, layers).node;
        return layers.picture_of(
            builder.add(name, Gather{Unfold{{scale, scale}, Padding::edge}, size}, {whole}), scale);
    }
    // A shuffle by `factor` must leave the channels in the order of one by `scale`.
    const int factor = from.scale / scale;
    std::vector<int> order(from.order.size());
    for (int i = 0; i < std::ssize(order); ++i) {
        const int outer = i % (factor * factor);
        const int inner = i / (factor * factor) % (scale * scale);
        const int y = outer / factor * scale + inner / scale;
        const int x = outer % factor * scale + inner % scale;
        order[i] = from.order[(i / (from.scale * from.scale) * from.scale + y) * from.scale + x];
    }
    const NodeId source = layers.select(features.node, order);
    Features result = layers.picture_of(
        factor == 1 ? add_fitted(builder, name, source, size)
                    : builder.add(name, Gather{upshade::Shuffle{factor}, size}, {source}),
        scale);
    result.type = features.type;
    return result;
}

Features at_own_size(const std::string& name, const Features& features, Layers& layers) {
    layers.require_own_sizes();
    return rebased(name, features, size_of(features, layers), 1, layers);
}

Features gather(const std::string& name, const Features& features, const Gather::Method& method,
                Extent size, Layers& layers) {
    const NodeId source = at_own_size(name, features, layers).node;
    return layers.picture_of(layers.builder.add(name, Gather{method, size}, {source}));
}

Features unshuffled(const std::string& name, Features features, int factor, Layers& layers) {
    for (std::int64_t& side : features.region.sides) {
        if (side % factor != 0 || side == factor)
            fail("blocks of {0}x{0} do not fill its input", factor);
        side /= factor;
    }
    const Window blocks{factor, factor, 0, factor - 1};
    features.node = layers.builder.add(
        name,
        Gather{Unfold{blocks, Padding::reflect}, blocks.places(layers.builder.size(features.node))},
        {features.node});
    const Layout fine = features.layout;
    features.layout = {.row = fine.row * factor, .column = fine.column * factor};
    for (const std::int64_t place : fine.channels)
        for (int phase = 0; phase < factor * factor; ++phase)
            features.layout.channels.push_back(place + phase / factor * fine.row +
                                               phase % factor * fine.column);
    return features;
}

std::vector<Features> aligned(const std::string& name, std::vector<Features> all, Layers& layers) {
    std::vector<NodeId> nodes(all.size());
    std::ranges::transform(all, nodes.begin(), &Features::node);
    const Features leader = all[leading_size(layers.builder, nodes)];
    const Extent size = layers.builder.size(leader.node);
    for (Features& features : all) {
        if (layers.builder.size(features.node) == size)
            continue;
        if (layers.sides_of(size_of(features, layers)) != layers.sides_of(size_of(leader, layers)))
            fail("its inputs have different sizes");
        features = rebased(name, features, size, require_picture(leader).scale, layers);
    }
    return all;
}

Features repeated(const std::string& name, const Features& pixel, Features like, Layers& layers) {
    const auto channels =
        channels_at(pixel, with_strides(like, broadcast_strides(pixel.shape, like.shape)));
    if (!channels)
        fail("its inputs arrange the picture differently");
    like.node = layers.builder.add(
        name,
        Gather{Interpolate{Interpolate::Filter::floor, Interpolate::Align::first},
               layers.builder.size(like.node)},
        {layers.select(pixel.node, *channels)});
    return like;
}

} // namespace upshade::onnx
