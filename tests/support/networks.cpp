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
    const int outputs = builder.channels(NetworkBuilder::input) * shape.scale * shape.scale;
    last = builder.add(
        "out", random_conv(random, builder.channels(last), outputs, shape.kernel, shape.padding),
        {last});
    // Weak enough that most of the picture stays inside 0..1, where errors count.
    last = builder.add("weaken", Affine{{0.4F}}, {last});
    return std::move(builder).finish(last, {shape.scale, bilinear(shape.scale)}, {"random"});
}

Network sensitive_to_stripes() {
    return load_model((source_dir() / "tests/support/sensitive/to-stripes.json").string());
}

Network sensitive_to_rare_patterns() {
    return load_model((source_dir() / "tests/support/sensitive/to-rare-patterns.json").string());
}

} // namespace upshade::test
