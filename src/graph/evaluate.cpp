#include "graph/evaluate.h"

#include "core/vector_math.h"
#include "graph/convolve.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace upshade {
namespace {

/// `function` gets a value and, of each vector of `constants`, that of the value's channel.
template <typename Function, typename... Vectors>
Image map_values(Image image, Function function, const Vectors&... constants) {
    for (int c = 0; c < image.channels; ++c)
        [&](auto... constant) {
            for (float& value : image.plane(c))
                value = function(value, constant...);
        }(constants[c]...);
    return image;
}

template <typename Function>
Image combine(Image a, const Image& b, Function function) {
    std::ranges::transform(a.values, b.values, a.values.begin(), function);
    return a;
}

Image evaluate_node(NodeId id, const Node& node, const std::vector<Image>& values,
                    const Convolver& convolver) {
    const Image& x = values[node.inputs.front()];
    if (const auto* conv = std::get_if<Conv>(&node.operation))
        return convolver ? convolver(id, *conv, x) : convolve(x, *conv);
    if (!std::holds_alternative<Concat>(node.operation))
        return evaluate_elementwise(node.operation, x, values[node.inputs.back()]);
    Image joined(node.channels, x.width, x.height);
    auto end = joined.values.begin();
    for (const NodeId input : node.inputs)
        end = std::ranges::copy(values[input].values, end).out;
    return joined;
}

Image evaluate_nodes(const std::vector<Node>& nodes, Image input, const Convolver& convolver) {
    std::vector<NodeId> last_use(nodes.size());
    for (NodeId id = 0; id < std::ssize(nodes); ++id)
        for (const NodeId used : nodes[id].inputs)
            last_use[used] = id;
    std::vector<Image> values{std::move(input)};
    for (NodeId id = 1; id < std::ssize(nodes); ++id) {
        values.push_back(evaluate_node(id, nodes[id], values, convolver));
        for (const NodeId used : nodes[id].inputs)
            if (last_use[used] == id)
                values[used] = {};
    }
    return std::move(values.back());
}

Image pixel_shuffle(const Image& image, int scale) {
    Image result(image.channels / (scale * scale), image.width * scale, image.height * scale);
    for (int c = 0; c < image.channels; ++c) {
        const int phase = c % (scale * scale);
        for (int y = 0; y < image.height; ++y) {
            const float* from = &image.at(c, y, 0);
            float* to = &result.at(c / (scale * scale), y * scale + phase / scale, phase % scale);
            for (int x = 0; x < image.width; ++x)
                to[x * scale] = from[x];
        }
    }
    return result;
}

} // namespace

Image evaluate_elementwise(const Operation& operation, Image x, const Image& y) {
    return std::visit(
        Overloaded{[&](const Clip& clip) {
                       return map_values(std::move(x), [=](float v) {
                           return std::clamp(v, clip.low, clip.high);
                       });
                   },
                   [&](const Prelu& prelu) {
                       return map_values(
                           std::move(x), [](float v, float slope) { return v < 0 ? v * slope : v; },
                           prelu.slopes);
                   },
                   [&](const Affine& affine) {
                       return map_values(
                           std::move(x),
                           [](float v, float scale, float offset) { return v * scale + offset; },
                           affine.scale, affine.offset);
                   },
                   [&](const Sigmoid&) {
                       apply_sigmoid(x.values);
                       return std::move(x);
                   },
                   [&](const Tanh&) {
                       return map_values(std::move(x), [](float v) { return std::tanh(v); });
                   },
                   [&](const Softplus&) {
                       return map_values(std::move(x), [](float v) {
                           return std::max(v, 0.0F) + std::log1p(std::exp(-std::abs(v)));
                       });
                   },
                   [&](const Erf&) {
                       return map_values(std::move(x), [](float v) { return std::erf(v); });
                   },
                   [&](const Add&) { return combine(std::move(x), y, std::plus{}); },
                   [&](const Multiply&) { return combine(std::move(x), y, std::multiplies{}); },
                   [](const auto&) -> Image { throw std::logic_error("not elementwise"); }},
        operation);
}

Image evaluate_with(const Network& network, const Image& picture, const Convolver& convolver) {
    return evaluate_around(network, picture, [&](Image input) {
        return evaluate_nodes(network.nodes(), std::move(input), convolver);
    });
}

Image evaluate_around(const Network& network, const Image& picture,
                      const std::function<Image(Image)>& layers) {
    const Colour colour = network.colour();
    if (picture.channels != channel_count(colour))
        throw std::logic_error("the picture's channels do not match the network");
    const Image input = colour == Colour::luma ? picture : convert(from_rgb(colour), picture);

    const Head& head = network.head();
    const int shuffle = head.scale * network.intake().unshuffle;
    const int margin = network.intake().margin * shuffle;
    Image result = crop(pixel_shuffle(layers(take_in(input, network.intake())), shuffle), margin,
                        margin, picture.width * head.scale, picture.height * head.scale);
    if (head.base)
        result = combine(std::move(result), enlarge(input, *head.base), std::plus{});
    if (head.clamp)
        result = map_values(std::move(result), [](float v) { return std::clamp(v, 0.0F, 1.0F); });
    return colour == Colour::luma ? result : convert(to_rgb(colour), std::move(result));
}

Enlarger cpu_enlarger(const Network& network) {
    const auto run = [&network](const Image& piece) { return evaluate_with(network, piece); };
    const int widest = std::ranges::max_element(network.nodes(), {}, &Node::channels)->channels;
    // Wide networks get smaller pieces, to keep their feature maps near 16 MB.
    const int side = std::min(256, static_cast<int>(2048 / std::sqrt(widest)));
    // Overlap stays a bounded share of the work however deep the network is.
    return {.run = run,
            .channels = channel_count(network.colour()),
            .side = std::max(side, 8 * network.reach()),
            .overlap = network.reach(),
            .concurrent = true};
}

Image evaluate(const Network& network, const Image& picture, const Progress& progress) {
    return enlarge_in_pieces(picture, cpu_enlarger(network), progress);
}

} // namespace upshade
