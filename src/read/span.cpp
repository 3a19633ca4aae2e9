#include "read/span.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "read/activations.h"
#include "read/convolutions.h"
#include "read/layer_weights.h"

namespace upshade {
namespace {

/// The convolution that does `first` and then `second`, of which one is 1x1. Around the picture it
/// is as if `first` had been given the padding.
Conv composed(const Conv& first, const Conv& second) {
    Conv conv = blank_conv(second.outputs, first.inputs, first.kernel * second.kernel);
    const int first_taps = first.kernel * first.kernel;
    const int second_taps = second.kernel * second.kernel;
    const int row = first.inputs * first_taps;
    for (int output = 0; output < second.outputs; ++output) {
        double bias = second.bias[output];
        for (int tap = 0; tap < second_taps; ++tap) {
            std::vector<double> sums(row);
            for (int middle = 0; middle < first.outputs; ++middle) {
                const double weight =
                    second.weights[(output * second.inputs + middle) * second_taps + tap];
                bias += weight * first.bias[middle];
                for (int i = 0; i < row; ++i)
                    sums[i] += weight * first.weights[middle * row + i];
            }
            for (int i = 0; i < row; ++i)
                conv.weights[(output * row + i) * second_taps + tap] = static_cast<float>(sums[i]);
        }
        conv.bias[output] = static_cast<float>(bias);
    }
    return conv;
}

/// SPAN trains each 3x3 layer as a chain of 1x1, 3x3 and 1x1 beside a 1x1 skip. Their sum is also
/// saved, as `eval_conv`, but that is as old as the last validation.
class BranchFolder {
public:
    BranchFolder(StateDict& weights, Padding padding) : weights_(weights), padding_(padding) {}

    Conv take(const std::string& name) {
        if (!weights_.has(name + ".sk.weight") && !weights_.has(name + ".conv.0.weight"))
            return take_conv(weights_, name + ".eval_conv", padding_);
        weights_.ignore(name + ".eval_conv.weight");
        weights_.ignore(name + ".eval_conv.bias");
        const Conv skip = branch(name + ".sk", 1);
        const Conv widen = branch(name + ".conv.0", 1, skip.inputs);
        const Conv filter = branch(name + ".conv.1", 3, widen.outputs);
        const Conv narrow = branch(name + ".conv.2", 1, filter.outputs);
        if (narrow.outputs != skip.outputs)
            fail("layer {}: its branches make {} and {} channels; expected the same", quote(name),
                 narrow.outputs, skip.outputs);
        products_ +=
            std::int64_t{9} * skip.inputs * filter.outputs * (filter.inputs + skip.outputs);
        if (products_ > limits::folding_products)
            fail("layer {}: the network is too wide to fold its branches; export it to ONNX",
                 quote(name));

        Conv conv = composed(composed(widen, filter), narrow);
        conv.padding = padding_;
        for (int output = 0; output < conv.outputs; ++output) {
            conv.bias[output] += skip.bias[output];
            for (int input = 0; input < conv.inputs; ++input)
                conv.weight(output, input, 1, 1) += skip.weight(output, input, 0, 0);
        }
        return conv;
    }

private:
    Conv branch(const std::string& name, int kernel, std::optional<int> arriving = {}) {
        Conv conv = take_conv(weights_, name, padding_);
        if (conv.bias.empty())
            conv.bias.resize(conv.outputs);
        const int inputs = arriving.value_or(conv.inputs);
        if (conv.kernel != kernel || conv.inputs != inputs || std::ssize(conv.bias) != conv.outputs)
            fail("layer {0}: expected a {1}x{1} kernel over {2} channels and {3} biases, found "
                 "{4}x{4} over {5} and {6}",
                 quote(name), kernel, inputs, conv.outputs, conv.kernel, conv.inputs,
                 conv.bias.size());
        return conv;
    }

    StateDict& weights_;
    Padding padding_;
    std::int64_t products_ = 0;
};

/// The file does not hold these. They are the defaults of SPAN's trainers, and nothing undoes them.
NodeId add_normalisation(NetworkBuilder& builder) {
    constexpr float range = 255;
    if (builder.channels(NetworkBuilder::input) != 3)
        fail("this SPAN network takes luma, but has no 'no_norm' tensor, so it would subtract the "
             "means of R, G and B; export it to ONNX");
    return builder.add("norm",
                       Affine{{range}, {-0.4488F * range, -0.4371F * range, -0.4040F * range}},
                       {NetworkBuilder::input});
}

/// A block's result, and its first layer after the activation.
struct BlockResults {
    NodeId result;
    NodeId inner;
};

/// A block that changes the number of channels has no attention.
BlockResults add_block(NetworkBuilder& builder, BranchFolder& folder, int index, NodeId x) {
    const auto named = [&](const char* part) { return fmt::format("block_{}.{}", index, part); };
    const auto folded = [&](const char* part, NodeId input) {
        return builder.add(named(part), folder.take(named(part)), {input});
    };
    const NodeId inner = add_silu(builder, named("act1"), folded("c1_r", x));
    const NodeId third = folded("c3_r", add_silu(builder, named("act2"), folded("c2_r", inner)));
    if (builder.channels(third) != builder.channels(x))
        return {third, inner};
    const NodeId gate = builder.add(named("attention"), Affine{.offset = {-0.5F}},
                                    {builder.add(named("sigmoid"), Sigmoid{}, {third})});
    const NodeId sum = builder.add(named("sum"), Add{}, {third, x});
    return {builder.add(named("out"), Multiply{}, {sum, gate}), inner};
}

Network finish_span(NetworkBuilder builder, NodeId last, const StateDict& weights,
                    std::string_view family) {
    refuse_other_layers(weights, family);
    const int scale = scale_of(builder, last);
    return std::move(builder).finish(last, {.scale = scale});
}

/// From a convolution that has one group for each input.
Conv ungrouped(const Conv& grouped, int inputs) {
    if (grouped.inputs != 1 || grouped.outputs % inputs != 0)
        fail("layer 'conv_near': expected as many filters for each of {} channels", inputs);
    const KernelAxis window{.kernel = grouped.kernel, .pad_before = grouped.kernel / 2};
    Conv conv = dense_conv({window, window, grouped.weights, grouped.outputs, inputs, inputs});
    conv.padding = grouped.padding;
    conv.bias = grouped.bias;
    return conv;
}

} // namespace

Network span_network(StateDict& weights, const ReadOptions& options) {
    constexpr int blocks = 6;
    const Padding padding = options.padding.value_or(Padding::zero);
    BranchFolder folder(weights, padding);
    Conv first = folder.take("conv_1");
    NetworkBuilder builder = builder_for("conv_1", first, options);
    const auto plain = [&](const std::string& name, NodeId x) {
        return builder.add(name, take_conv(weights, name, padding), {x});
    };

    const NodeId picture =
        weights.has("no_norm") ? NetworkBuilder::input : add_normalisation(builder);
    const NodeId features = builder.add("conv_1", std::move(first), {picture});
    const BlockResults early = add_block(builder, folder, 1, features);
    BlockResults late = early;
    for (int index = 2; index <= blocks; ++index)
        late = add_block(builder, folder, index, late.result);
    const NodeId deep = builder.add("conv_2", folder.take("conv_2"), {late.result});
    // The concat takes the last block's first layer after its activation, which works in place.
    const NodeId joined = builder.add("cat", Concat{}, {features, deep, early.result, late.inner});
    const NodeId last = plain("upsampler.0", plain("conv_cat", joined));
    return finish_span(std::move(builder), last, weights, "SPAN");
}

Network spanf_network(StateDict& weights, const ReadOptions& options) {
    constexpr int blocks = 5;
    const Padding padding = options.padding.value_or(Padding::zero);
    const Conv first = BranchFolder(weights, padding).take("block_1.c1_r");
    NetworkBuilder builder = builder_for("block_1.c1_r", first, options);
    BranchFolder folder(weights, padding);

    const NodeId repeated =
        builder.add("conv_near", ungrouped(take_conv(weights, "conv_near", padding), first.inputs),
                    {NetworkBuilder::input});
    const NodeId early = add_block(builder, folder, 1, NetworkBuilder::input).result;
    NodeId late = early;
    for (int index = 2; index <= blocks; ++index)
        late = add_block(builder, folder, index, late).result;
    const NodeId joined = builder.add("cat", Concat{}, {repeated, late, early});
    const NodeId mixed = builder.add("conv_cat", take_conv(weights, "conv_cat", padding), {joined});
    const NodeId last = builder.add("conv_2", folder.take("conv_2"), {mixed});
    return finish_span(std::move(builder), last, weights, "SPAN-F");
}

} // namespace upshade
