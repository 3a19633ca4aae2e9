#include "read/families.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "read/layer_weights.h"
#include "read/span.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

/// Builds a network in which each layer feeds the next.
class Chain {
public:
    Chain(StateDict& weights, const ReadOptions& options, const std::string& first, Padding padding,
          Colour usual = Colour::rgb)
        : weights_(weights), options_(options) {
        Conv conv = take_conv(first, padding);
        builder_ = builder_for(first, conv, options, usual);
        add(first, std::move(conv));
    }

    Conv take_conv(const std::string& name, Padding padding) {
        return upshade::take_conv(weights_, name, options_.padding.value_or(padding));
    }

    void add(const std::string& name, Operation operation) {
        last_ = builder_->add(name, std::move(operation), {last_});
    }
    void add_conv(const std::string& name, Padding padding) { add(name, take_conv(name, padding)); }
    void add_prelu(const std::string& name) {
        add(name, Prelu{weights_.take_list(name + ".weight")});
    }

    int inputs() const { return builder_->channels(NetworkBuilder::input); }
    int scale() const { return scale_of(*builder_, last_); }

    Network finish(std::string_view family, OutputStage head) && {
        refuse_other_layers(weights_, family);
        return std::move(*builder_).finish(last_, std::move(head));
    }

private:
    StateDict& weights_;
    const ReadOptions& options_;
    std::optional<NetworkBuilder> builder_;
    NodeId last_ = NetworkBuilder::input;
};

/// The highest N among the tensors `list`.N.*, or -1.
int last_index(const StateDict& weights, std::string_view list) {
    int last = -1;
    for (const std::string& name : weights.untaken())
        if (const auto parts = split(name, '.'); parts.size() == 3 && parts[0] == list)
            last = std::max(last, parse_number<int>(parts[1]).value_or(-1));
    return last;
}

Operation cunny_activation(const StateDict& weights, const ReadOptions& options) {
    if (const auto quant = weights.number("quant"))
        return *quant != 0 ? Clip{0, 1} : Clip{};
    if (!options.activation)
        fail("this CuNNy network has no 'quant' flag to tell its activation; pass --activation "
             "clip if it was trained with -q or -Q, otherwise --activation relu");
    return parse_activation(*options.activation);
}

Network cunny_network(StateDict& weights, const ReadOptions& options) {
    const Operation activation = cunny_activation(weights, options);
    // It is trained with zeros, but the shaders that its users know repeat the edge.
    constexpr Padding padding = Padding::edge;
    Chain chain(weights, options, "cin", padding);
    chain.add("cin.activation", activation);
    if (const auto rgb = weights.number("rgb"); rgb && (*rgb != 0) != (chain.inputs() == 3))
        fail("its 'rgb' flag is {}, but 'cin.weight' takes {}", *rgb != 0,
             chain.inputs() == 3 ? "3 channels" : "1 channel");

    // Only the list of widths shows that the last of several equal layers is missing.
    const auto widths =
        std::clamp<std::int64_t>(weights.number("layers").value_or(0), 0, limits::layers);
    const auto last = std::max<std::int64_t>(last_index(weights, "conv"), widths - 2);
    for (int index = 0; index <= last; ++index) {
        const std::string name = fmt::format("conv.{}", index);
        Conv conv = chain.take_conv(name, padding);
        // Infinities stay, to be refused.
        if (weights.number("quant-8").value_or(0) != 0)
            for (float& weight : conv.weights)
                weight = std::isinf(weight) ? weight : std::clamp(weight, -1.0F, 1.0F);
        chain.add(name, std::move(conv));
        chain.add(name + ".activation", activation);
    }
    chain.add_conv("cout", padding);
    if (weights.number("tanh").value_or(0) != 0)
        chain.add("cout.activation", Tanh{});
    return std::move(chain).finish("CuNNy", {.scale = 2, .base = bilinear(2)});
}

/// Convolutions are the even members of `body`, and activations the odd ones.
Network compact_network(StateDict& weights, const ReadOptions& options) {
    const int last = last_index(weights, "body");
    const bool has_prelu = std::ranges::any_of(weights.untaken(), [](const std::string& name) {
        const auto parts = split(name, '.');
        return parts.size() == 3 && parts[0] == "body" &&
               parse_number<int>(parts[1]).value_or(0) % 2 == 1;
    });
    Chain chain(weights, options, "body.0", Padding::zero);
    for (int index = 1; index <= std::max(last, 1); index += 2) {
        const std::string name = fmt::format("body.{}", index);
        if (has_prelu)
            chain.add_prelu(name);
        else if (options.activation)
            chain.add(name, parse_activation(*options.activation));
        else
            fail("this Compact network has no PReLU weights, and its other activations look "
                 "alike; pass --activation relu or --activation leaky-relu");
        chain.add_conv(fmt::format("body.{}", index + 1), Padding::zero);
    }
    const int scale = chain.scale();
    return std::move(chain).finish("Compact", {.scale = scale, .base = nearest(scale)});
}

} // namespace

Network recognise_family(StateDict weights, const ReadOptions& options) {
    // Either end identifies a family, so that the other can be reported as missing.
    if (weights.focus_on("cin.weight") || weights.focus_on("cout.weight"))
        return cunny_network(weights, options);
    if (weights.focus_on("body.0.weight") || weights.focus_on("body.2.weight"))
        return compact_network(weights, options);
    if (weights.focus_on("block_1.c1_r.sk.weight") ||
        weights.focus_on("block_1.c1_r.eval_conv.weight"))
        return weights.has("conv_near.weight") ? spanf_network(weights, options)
                                               : span_network(weights, options);
    fail("it holds {}, which is not a CuNNy, Compact or SPAN network; describe the layers in a "
         "model file (docs/models.md) or export to ONNX",
         weights.summary());
}

Network framecast_network(StateDict weights, const ReadOptions& options) {
    // Its runtime repeats the edge for the first layer alone.
    Chain chain(weights, options, "c1", Padding::edge, Colour::bgr);
    for (int layer = 1; layer <= 3; ++layer) {
        chain.add_prelu(fmt::format("a{}", layer));
        chain.add_conv(fmt::format("c{}", layer + 1), Padding::zero);
    }
    return std::move(chain).finish("Framecast", {.scale = 2, .base = bilinear(2), .clamp = true});
}

} // namespace upshade
