#include "graph/rewrites/each.h"

namespace upshade {
namespace {

/// For the channels of `input`, which are those of the convolution from `first` on.
NodeId add_quantiser(Graph& graph, NodeId input, const Int8Conv& int8, int first) {
    const int channels = graph[input].channels;
    const std::string name = graph[input].name;
    const std::vector zero_point(int8.zero_point.begin() + first,
                                 int8.zero_point.begin() + first + channels);
    Affine to_unit{{}, {}};
    for (int c = 0; c < channels; ++c) {
        to_unit.scale.push_back(1 / (int8.input_step[first + c] * 2 * int8_limit));
        to_unit.offset.push_back((zero_point[c] + int8_limit) / (2 * int8_limit));
    }
    return graph.add({.name = name,
                      .operation = Clip{0, 1},
                      .inputs = {graph.add(name, to_unit, {input})},
                      .storage = Number::int8,
                      .zero_point = zero_point});
}

/// The inputs' zero points go into the bias.
Conv in_whole_numbers(const Int8Conv& int8) {
    Conv conv = int8.conv;
    const int taps = conv.kernel * conv.kernel;
    for (int o = 0; o < conv.outputs; ++o) {
        double at_zero = 0;
        for (int i = 0; i < conv.inputs * taps; ++i)
            at_zero += conv.weights[o * conv.inputs * taps + i] * int8.zero_point[i / taps];
        conv.bias[o] -= static_cast<float>(at_zero * int8.sum_scale[o]);
    }
    conv.sum_scale = int8.sum_scale;
    conv.arithmetic.products = Number::int8;
    return conv;
}

} // namespace

Graph quantise_layers(Graph graph, const Int8Layers& int8) {
    Rebuilder rebuilder(std::move(graph));
    for (NodeId id = 0; id < rebuilder.old.size(); ++id) {
        Node& node = rebuilder.old[id];
        if (!int8.contains(node.origin)) {
            rebuilder.keep(id);
            continue;
        }
        int first = 0;
        for (NodeId& input : node.inputs) {
            input =
                add_quantiser(rebuilder.graph, rebuilder.made[input], int8.at(node.origin), first);
            first += rebuilder.graph[input].channels;
        }
        node.operation = in_whole_numbers(int8.at(node.origin));
        rebuilder.made[id] = rebuilder.graph.add(std::move(node));
    }
    return std::move(rebuilder.graph);
}

} // namespace upshade
