#include "read/onnx/layers.h"

#include "core/error.h"
#include "core/limits.h"
#include "graph/operations.h"
#include "read/convolutions.h"

#include <algorithm>
#include <ranges>

namespace upshade::onnx {
namespace {

/// How far back `select` looks for a convolution to reorder, before it adds one of its own.
constexpr int deepest_selection = 4;

/// The channels that repeat each pixel `factor` times, in a picture that is shuffled by `scale`.
std::vector<int> repeating(int colours, int scale, int factor) {
    std::vector<int> channels;
    for (int c = 0; c < colours; ++c)
        for (int y = 0; y < scale * factor; ++y)
            for (int x = 0; x < scale * factor; ++x)
                channels.push_back((c * scale + y / factor) * scale + x / factor);
    return channels;
}

} // namespace

Layers::Layers(Colour colour, const Features& picture, Sizes sizes)
    : builder(colour, static_cast<int>(picture.layout.column)), borders(picture),
      block_(static_cast<int>(picture.layout.column)), sizes_(sizes),
      picture_sides_(picture.region.sides) {
    if (picture.shape[1] == 2)
        input_ = builder.add("chroma", chroma_planes(), {input_});
}

bool Layers::is_input(NodeId node) const {
    const Node& made = builder.node(node);
    return node == NetworkBuilder::input || (made.operation == Operation{chroma_planes()} &&
                                             made.inputs.front() == NetworkBuilder::input);
}

void Layers::require_own_sizes() const {
    if (!has_own_sizes())
        fail("it changes the size");
}

Sides Layers::sides_of(Extent size, int excess) const {
    return {size.of(static_cast<int>(picture_sides_[0]) + excess),
            size.of(static_cast<int>(picture_sides_[1]) + excess)};
}

Features Layers::picture_of(NodeId node, int scale) const {
    const Sides sides = sides_of(builder.size(node));
    // Along an axis of one pixel, nothing could be told about an arrangement.
    if ((sides[0] == 1) != (sides[1] == 1))
        fail("it leaves one row or column of the picture; export the model for a larger input");
    return as_picture(node, builder.channels(node) / (scale * scale), scale, {sides});
}

bool Layers::is_channel_statistic(NodeId node) const {
    while (is_per_channel(builder.node(node).operation))
        node = builder.node(node).inputs.front();
    return builder.node(node).is<ChannelSum>();
}

NodeId Layers::select(NodeId node, const std::vector<int>& channels, int depth) {
    const int count = static_cast<int>(channels.size());
    const int available = builder.channels(node);
    const std::string name = builder.node(node).name;
    if (std::ranges::equal(channels, std::views::iota(channels[0], channels[0] + count)))
        return count == available ? node : builder.add(name, Slice{channels[0], count}, {node});
    // A norm then stays one formula, in fp32.
    if (is_channel_statistic(node))
        return builder.add(name, Broadcast{count}, {node});
    const Operation& operation = builder.node(node).operation;
    if (count != available || depth == deepest_selection || filtered_.contains(node) ||
        !can_pick_channels(operation))
        return builder.add(name + " (channels)", copying_conv(channels, available), {node});
    Operation reordered = for_channels(operation, channels);
    std::vector<NodeId> inputs = builder.node(node).inputs;
    if (!std::holds_alternative<Conv>(reordered))
        for (NodeId& input : inputs)
            input = select(input, channels, depth + 1);
    return builder.add(name, std::move(reordered), std::move(inputs));
}

Features Layers::resize(const std::string& name, const Features& features,
                        const Resampler& resampler) {
    const Shuffle input = require_picture(features);
    require_scale(input.scale * resampler.scale());
    const NodeId source = select(features.node, input.order);
    const bool convolves = input.scale == 1 && resampler.radius() > 0;
    const NodeId node = builder.add(
        name,
        convolves ? resampling_conv(resampler, input.channels)
                  : copying_conv(repeating(input.channels, input.scale, resampler.scale()),
                                 builder.channels(source)),
        {source});
    if (resampler.radius() > 0)
        filtered_[node] = {resampler, features.region,
                           is_input(source) && borders.spans_picture(features),
                           convolves && !resampler.renormalise};
    Features result =
        as_picture(node, input.channels, input.scale * resampler.scale(), features.region);
    for (const int axis : {2, 3})
        result.overhang[axis] = features.overhang[axis] * resampler.scale();
    return result;
}

bool Layers::is_input_in_other_units(NodeId node) const {
    while (std::holds_alternative<Affine>(builder.node(node).operation) ||
           std::holds_alternative<Clip>(builder.node(node).operation))
        node = builder.node(node).inputs.front();
    return node == input_;
}

std::optional<Resampler> Layers::as_base(NodeId node) const {
    if (is_input(node))
        return nearest(1);
    if (const auto found = filtered_.find(node); found != filtered_.end())
        return found->second.may_be_base ? std::optional(found->second.resampler) : std::nullopt;
    // Repeated pixels, whether by Resize or by Tile.
    const auto* conv = std::get_if<Conv>(&builder.node(node).operation);
    if (!conv || !is_input(builder.node(node).inputs.front()) ||
        conv->bias != std::vector<float>(conv->outputs))
        return std::nullopt;
    const int colours = conv->inputs / (block_ * block_);
    for (int factor = 2; factor * block_ <= limits::scale; ++factor)
        if (conv->kernel == 1 &&
            conv->weights == copying_conv(repeating(colours, block_, factor), conv->inputs).weights)
            return nearest(factor);
    return std::nullopt;
}

Network Layers::finish(const Features& output, float white, Metadata metadata) && {
    const Shuffle shuffle = require_picture(output);
    if (shuffle.channels == 2)
        builder.make_chroma();
    OutputStage head{.scale = shuffle.scale / block_};
    NodeId result = select(output.node, shuffle.order);
    if (const auto* clip = std::get_if<Clip>(&builder.node(result).operation);
        clip && clip->low == 0 && clip->high == white) {
        head.clamp = true;
        result = builder.node(result).inputs.front();
    }
    if (const Node& sum = builder.node(result); std::holds_alternative<Add>(sum.operation)) {
        const int side = as_base(sum.inputs[0]) ? 0 : 1;
        head.base = as_base(sum.inputs[side]);
        result = head.base ? sum.inputs[1 - side] : result;
    }

    const std::vector<bool> needed = needed_for(builder.nodes(), result);
    for (const auto& [id, filtered] : filtered_) {
        if (!needed[id])
            continue;
        const std::string node = fmt::format("node '{}' (Resize)", builder.node(id).name);
        if (!filtered.may_be_convolution)
            fail("{}: with {}, upshade can only resize the input as it is and add that last, "
                 "before at most a clip to 0..1",
                 node, filtered.resampler.renormalise ? "exclude_outside" : "an unshuffle");
        borders.pads_at(filtered.region, node);
    }
    const InputStage input_stage = has_own_sizes() ? InputStage{} : borders.input_stage();
    builder.extend_picture(input_stage.margin, input_stage.border);
    return std::move(builder).finish(result, std::move(head), std::move(metadata));
}

} // namespace upshade::onnx
