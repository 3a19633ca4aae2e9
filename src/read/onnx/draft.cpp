#include "read/onnx/draft.h"

#include "base/error.h"
#include "base/limits.h"
#include "read/convolutions.h"

#include <algorithm>
#include <ranges>

namespace upshade::onnx {
namespace {

/// How far back `select` looks for a convolution to reorder, before it adds one of its own.
constexpr int deepest_selection = 4;

/// The listed blocks, of `channels` equal ones.
std::vector<float> blocks(const std::vector<float>& values, const std::vector<int>& channels) {
    const auto size = std::ssize(values) / std::ssize(channels);
    std::vector<float> result;
    for (const int c : channels)
        result.insert(result.end(), values.begin() + c * size, values.begin() + (c + 1) * size);
    return result;
}

} // namespace

Draft::Draft(Colour colour)
    : colour_(colour), nodes_{{"input", Input{}, {}, channel_count(colour)}},
      resampled_{{NetworkBuilder::input, nearest(1)}} {}

NodeId Draft::add(const std::string& name, Operation operation, std::vector<NodeId> inputs) {
    if (std::ssize(nodes_) > limits::layers)
        fail("the network has more than {} layers", limits::layers);
    int made = channels(inputs.front());
    if (const auto* conv = std::get_if<Conv>(&operation)) {
        made = conv->outputs;
        weight_count_ += conv->weights.size();
        if (weight_count_ > limits::weights)
            fail("the network has more than {} weights", limits::weights);
    } else if (std::holds_alternative<Concat>(operation)) {
        for (std::size_t i = 1; i < inputs.size(); ++i)
            made += channels(inputs[i]);
    } else if (auto* clip = std::get_if<Clip>(&operation)) {
        // TensorFlow spells one clip as a Min and a Max.
        const Node& before = nodes_[inputs.front()];
        if (const auto* first = std::get_if<Clip>(&before.operation)) {
            *clip = {std::clamp(first->low, clip->low, clip->high),
                     std::clamp(first->high, clip->low, clip->high)};
            inputs = before.inputs;
        }
    }
    nodes_.push_back({name, std::move(operation), std::move(inputs), made});
    return static_cast<NodeId>(nodes_.size()) - 1;
}

NodeId Draft::select(NodeId node, const std::vector<int>& channels, int depth) {
    const int count = nodes_[node].channels;
    if (std::ranges::equal(channels, std::views::iota(0, count)))
        return node;
    if (std::ssize(channels) != count || depth == deepest_selection || resampled_.contains(node) ||
        std::holds_alternative<Concat>(nodes_[node].operation)) {
        Conv selection = blank_conv(std::ssize(channels), count, 1);
        for (int c = 0; c < selection.outputs; ++c)
            selection.weight(c, channels[c], 0, 0) = 1;
        return add(nodes_[node].name + " (channels)", std::move(selection), {node});
    }
    Node copy = nodes_[node];
    std::visit(Overloaded{[&](Conv& conv) {
                              conv.weights = blocks(conv.weights, channels);
                              conv.bias = blocks(conv.bias, channels);
                          },
                          [&](Prelu& prelu) { prelu.slopes = blocks(prelu.slopes, channels); },
                          [&](Affine& affine) {
                              affine = {blocks(affine.scale, channels),
                                        blocks(affine.offset, channels)};
                          },
                          [](auto&) {}},
               copy.operation);
    if (!std::holds_alternative<Conv>(copy.operation))
        for (NodeId& input : copy.inputs)
            input = select(input, channels, depth + 1);
    return add(copy.name, std::move(copy.operation), std::move(copy.inputs));
}

NodeId Draft::resample(const std::string& name, NodeId node, const Resampler& resampler) {
    const NodeId result = add(name, resampling_conv(resampler, channels(node)), {node});
    resampled_[result] = resampler;
    return result;
}

bool Draft::is_resampled_input(NodeId node) const {
    return node == NetworkBuilder::input ||
           (resampled_.contains(node) && nodes_[node].inputs.front() == NetworkBuilder::input);
}

bool Draft::is_input_in_other_units(NodeId node) const {
    while (std::holds_alternative<Affine>(nodes_[node].operation))
        node = nodes_[node].inputs.front();
    return node == NetworkBuilder::input;
}

Network Draft::finish(NodeId result, int scale, Metadata metadata) && {
    Head head{.scale = scale};
    if (const auto* clip = std::get_if<Clip>(&nodes_[result].operation);
        clip && clip->low == 0 && clip->high == 1) {
        head.clamp = true;
        result = nodes_[result].inputs.front();
    }
    if (const Node& sum = nodes_[result]; std::holds_alternative<Add>(sum.operation)) {
        const int side = is_resampled_input(sum.inputs[0]) ? 0 : 1;
        if (is_resampled_input(sum.inputs[side])) {
            head.base = resampled_.at(sum.inputs[side]);
            result = sum.inputs[1 - side];
        }
    }

    const std::vector<bool> needed = needed_for(nodes_, result);
    for (const auto& [id, resampler] : resampled_)
        if (needed[id] && resampler.renormalise)
            fail("node '{}' (Resize): with exclude_outside, upshade can only add its result last, "
                 "before at most a clip to 0..1",
                 nodes_[id].name);

    NetworkBuilder builder(colour_);
    for (Node& node : nodes_ | std::views::drop(1))
        builder.add(node.name, std::move(node.operation), std::move(node.inputs));
    return std::move(builder).finish(result, std::move(head), std::move(metadata));
}

} // namespace upshade::onnx
