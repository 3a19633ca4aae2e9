#include "support/dense_network.h"

#include "support/networks.h"

namespace upshade::test {

Network dense_network(const DenseShape& shape) {
    std::mt19937 random(3);
    NetworkBuilder builder(shape.colour);
    const auto conv = [&](NodeId input, int outputs, int kernel) {
        return builder.add(
            "conv", random_conv(random, builder.channels(input), outputs, kernel, shape.padding),
            {input});
    };
    std::vector<NodeId> pairs;
    NodeId first = 0;
    for (int layer = 0; layer < shape.depth; ++layer) {
        const NodeId x = conv(layer == 0 ? NetworkBuilder::input : pairs.front(), shape.width, 3);
        first = layer == 0 ? x : first;
        const NodeId relu = builder.add("relu", Clip{}, {x});
        pairs.insert(pairs.begin(), builder.add("pair", Concat{}, {relu, x}));
    }
    const int outputs = 4 * channel_count(shape.colour);
    NodeId last = conv(builder.add("all", Concat{}, pairs), shape.width == 4 ? 4 : outputs, 1);
    if (shape.leaks)
        last = builder.add("sum", Add{}, {last, first});
    if (builder.channels(last) < outputs) {
        Conv copies{outputs,
                    4,
                    1,
                    shape.padding,
                    std::vector<float>(4 * outputs),
                    std::vector<float>(outputs)};
        for (int output = 0; output < outputs; ++output)
            copies.weight(output, output % 4, 0, 0) = 1;
        last = builder.add("colours", copies, {last});
    }
    return std::move(builder).finish(last, {.base = bilinear(2)});
}

} // namespace upshade::test
