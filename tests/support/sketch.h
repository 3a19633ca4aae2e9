#pragma once

#include "support/networks.h"

namespace upshade::test {

/// Builds graphs with less typing.
struct Sketch {
    NetworkBuilder builder;
    Padding padding;
    std::mt19937 random{7};

    Sketch(Colour colour, Padding kind) : builder(colour), padding(kind) {}

    NodeId op(Operation operation, std::vector<NodeId> inputs) {
        return builder.add("layer", std::move(operation), std::move(inputs));
    }
    NodeId conv(NodeId input, int outputs, int kernel = 3) {
        return op(random_conv(random, builder.channels(input), outputs, kernel, padding), {input});
    }
    NodeId prelu(NodeId input) {
        return op(Prelu{random_values(random, builder.channels(input), -0.3F, 0.6F)}, {input});
    }
    /// Ends in a convolution whose results lie mostly inside 0..1.
    Network finish(NodeId last, int colours, OutputStage head) {
        last = op(Affine{{0.25F}, {head.base ? 0 : 0.4F}},
                  {conv(last, colours * head.scale * head.scale)});
        return std::move(builder).finish(last, std::move(head));
    }
};

/// Its first and its fourth layer have no activation, and a skip joins them, as in ArtCNN.
inline Network linear_ends_network(Colour colour, Padding padding, int width) {
    Sketch graph(colour, padding);
    const NodeId first = graph.conv(0, width);
    const NodeId inner =
        graph.op(Clip{}, {graph.conv(graph.op(Clip{}, {graph.conv(first, width)}), width)});
    return graph.finish(graph.op(Add{}, {first, graph.conv(inner, width)}), channel_count(colour),
                        {2});
}

/// A branch at a third of the size, and a gate from the mean of the whole picture.
inline Network pooling_network() {
    Sketch graph(Colour::luma, Padding::zero);
    const NodeId first = graph.prelu(graph.conv(0, 4));
    const Window window{4, 3};
    const NodeId small =
        graph.op(Gather{Pool{Pool::Kind::max, window}, window.places({})}, {first});
    const NodeId sum =
        graph.op(Add{}, {first, graph.op(Gather{Interpolate{}}, {graph.conv(small, 4)})});
    const NodeId mean = graph.op(Gather{Pool{Pool::Kind::mean}, Extent::fixed(1)}, {sum});
    const NodeId gate =
        graph.op(Gather{Interpolate{}}, {graph.op(Sigmoid{}, {graph.conv(mean, 4, 1)})});
    return graph.finish(graph.op(Multiply{}, {sum, gate}), 1, {2});
}

/// Skips, gates and a concat.
inline Network gated_network() {
    Sketch graph(Colour::rgb, Padding::zero);
    const NodeId centred = graph.op(Affine{{2}, {-0.8F, -1, -1.2F}}, {0});
    const NodeId first = graph.conv(centred, 6);
    const NodeId raw = graph.conv(graph.prelu(first), 6);
    const NodeId gated = graph.op(Multiply{}, {raw, graph.op(Sigmoid{}, {raw})});
    const NodeId sum = graph.op(Add{}, {graph.op(Tanh{}, {graph.conv(gated, 6)}), first});
    const NodeId joined = graph.conv(graph.op(Concat{}, {sum, raw, centred}), 5, 1);
    return graph.finish(graph.prelu(joined), 3, {2, nearest(2), true});
}

} // namespace upshade::test
