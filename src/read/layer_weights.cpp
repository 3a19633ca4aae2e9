#include "read/layer_weights.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "read/convolutions.h"

namespace upshade {

Conv take_conv(StateDict& weights, const std::string& name, Padding padding) {
    const Tensor weight = weights.take(name + ".weight");
    auto bias =
        weights.has(name + ".bias") ? weights.take_list(name + ".bias") : std::vector<float>{};
    return in_context("layer " + quote(name),
                      [&] { return conv_from(weight, std::move(bias), padding); });
}

NetworkBuilder builder_for(const std::string& name, const Conv& first, const ReadOptions& options,
                           Colour usual) {
    return NetworkBuilder(in_context("layer " + quote(name),
                                     [&] { return choose_colour(first.inputs, options, usual); }));
}

int scale_of(const NetworkBuilder& builder, NodeId last) {
    const int colours = builder.channels(NetworkBuilder::input);
    for (int scale = 1; scale <= limits::scale; ++scale)
        if (builder.channels(last) == colours * scale * scale)
            return scale;
    fail("the last layer {} has {} channels; expected {} times the square of a scale from 1 to {}",
         quote(builder.node(last).name), builder.channels(last), colours, limits::scale);
}

void refuse_other_layers(const StateDict& weights, std::string_view family) {
    for (const std::string& name : weights.untaken()) {
        const auto parts = split(name, '.');
        const auto role = parts.back();
        const bool is_copy = parts.front().starts_with("optim") ||
                             parts.front().starts_with("params") || parts.front().ends_with("ema");
        if (!is_copy && (role == "weight" || role == "bias" || role == "mean"))
            fail("tensor {} is no part of a {} network; describe the layers in a model file "
                 "(docs/models.md) or export to ONNX",
                 quote(name), family);
    }
}

} // namespace upshade
