#include "support/networks.h"

#include "read/model.h"
#include "support/places.h"

#include <cmath>
#include <string>

namespace upshade::test {

std::vector<float> random_values(std::mt19937& random, int count, float low, float high) {
    std::vector<float> values(count);
    for (float& value : values)
        value = std::uniform_real_distribution(low, high)(random);
    return values;
}

Conv random_conv(std::mt19937& random, int inputs, int outputs, int kernel, Padding padding) {
    const int terms = inputs * kernel * kernel;
    const float bound = std::sqrt(3.0F / static_cast<float>(terms));
    return {outputs,
            inputs,
            kernel,
            padding,
            random_values(random, outputs * terms, -bound, bound),
            random_values(random, outputs, -0.1F, 0.3F)};
}

Network random_chain(unsigned seed, const ChainShape& shape) {
    std::mt19937 random(seed);
    NetworkBuilder builder(shape.colour, shape.input_stage.unshuffle);
    builder.extend_picture(shape.input_stage.margin, shape.input_stage.border);
    NodeId last = NetworkBuilder::input;
    for (const int width : shape.widths) {
        const std::string name = "conv" + std::to_string(last);
        Conv conv = random_conv(random, builder.channels(last), width, shape.kernel, shape.padding);
        const Operation activation =
            shape.prelu ? Operation(Prelu{random_values(random, width, 0, 0.3F)}) : Clip{0, 1};
        last =
            builder.add(name + " clip", activation, {builder.add(name, std::move(conv), {last})});
    }
    const int shuffle = shape.scale * shape.input_stage.unshuffle;
    const int outputs = result_channels(shape.colour) * shuffle * shuffle;
    last = builder.add(
        "out", random_conv(random, builder.channels(last), outputs, shape.kernel, shape.padding),
        {last});
    // Weak enough that most of the picture stays inside 0..1, where errors count.
    last = builder.add("weaken", Affine{{0.4F}}, {last});
    return std::move(builder).finish(last, {shape.scale, bilinear(shape.scale)}, {"random"});
}

Network with_cancelling_weights() {
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    const auto layer = [&](const Conv& conv, NodeId input) {
        return builder.add("relu", Clip{}, {builder.add("layer", conv, {input})});
    };
    Conv cancelling = random_conv(random, 4, 4, 3, Padding::edge);
    for (int output = 0; output < 4; ++output) {
        cancelling.weight(output, 0, 0, 0) += 300;
        cancelling.weight(output, 1, 0, 0) -= 300;
    }
    NodeId node = layer(cancelling, layer(copying_conv({0, 0, 0, 0}, 1), 0));
    node = layer(random_conv(random, 4, 12, 3, Padding::edge), node);
    node = builder.add("last", random_conv(random, 12, 4, 3, Padding::edge), {node});
    return std::move(builder).finish(node, {2, bilinear(2)});
}

Network sensitive_to_stripes() {
    return load_model((source_dir() / "tests/support/sensitive/to-stripes.json").string());
}

Network sensitive_to_rare_patterns() {
    return load_model((source_dir() / "tests/support/sensitive/to-rare-patterns.json").string());
}

} // namespace upshade::test
