#include "graph/network.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "graph/slices.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace upshade {
namespace {

void require_finite(const std::vector<float>& values, std::string_view what) {
    const auto bad = std::ranges::find_if(values, [](float v) { return !std::isfinite(v); });
    if (bad != values.end())
        fail("{} {} is {}; expected a finite number", what, bad - values.begin(),
             std::isnan(*bad) ? "NaN" : "infinite");
}

void spread(std::vector<float>& values, int channels, std::string_view what) {
    if (values.size() == 1)
        values.resize(channels, float{values.front()});
    if (std::ssize(values) != channels)
        fail("expected one {} for each of {} channels, found {}", what, channels, values.size());
    require_finite(values, what);
}

void check_conv(Conv& conv, int arriving) {
    if (conv.kernel < 1 || conv.kernel % 2 == 0 || conv.kernel > limits::kernel)
        fail("the kernel is {0}x{0}; expected an odd size up to {1}", conv.kernel, limits::kernel);
    if (conv.outputs < 1 || conv.outputs > limits::channels)
        fail("it has {} output channels; expected 1 to {}", conv.outputs, limits::channels);
    if (conv.inputs != arriving)
        fail("its weights take {} input channels, but {} arrive", conv.inputs, arriving);
    const std::size_t count =
        std::size_t{1} * conv.outputs * conv.inputs * conv.kernel * conv.kernel;
    if (conv.weights.size() != count)
        fail("expected {} weights, found {}", count, conv.weights.size());
    if (conv.bias.empty())
        conv.bias.resize(conv.outputs);
    if (std::ssize(conv.bias) != conv.outputs)
        fail("expected one bias for each of {} channels, found {}", conv.outputs, conv.bias.size());
    require_finite(conv.weights, "weight");
    require_finite(conv.bias, "bias");
    if (conv.input_ranges.empty())
        return;
    spread(conv.input_ranges, conv.inputs, "input range");
    if (std::ranges::min(conv.input_ranges) <= 0)
        fail("an input range is {}; expected more than 0", std::ranges::min(conv.input_ranges));
}

void check_slice(const Slice& slice, int arriving) {
    if (slice.first < 0 || slice.count < 1 || slice.count > arriving - slice.first)
        fail("it takes {} channels from channel {} on, but {} arrive", slice.count, slice.first,
             arriving);
}

/// Completes the operation and returns how many channels it makes.
int check(Operation& operation, const std::vector<int>& arriving) {
    if (std::holds_alternative<Input>(operation))
        fail("a network has one input");
    const bool binary =
        std::holds_alternative<Add>(operation) || std::holds_alternative<Multiply>(operation);
    const bool concat = std::holds_alternative<Concat>(operation);
    if (concat ? arriving.empty() : arriving.size() != (binary ? 2U : 1U))
        fail("{} cannot take {} inputs", operation_name(operation), arriving.size());
    int channels = arriving.front();
    if (binary && arriving[1] != channels)
        fail("its inputs have {} and {} channels; expected the same", channels, arriving[1]);
    for (std::size_t i = 1; concat && i < arriving.size(); ++i) {
        channels += arriving[i];
        if (channels > limits::channels)
            fail("it joins more than {} channels", limits::channels);
    }
    std::visit(Overloaded{[&](Conv& conv) {
                              check_conv(conv, channels);
                              channels = conv.outputs;
                          },
                          [](Clip& clip) {
                              if (!(clip.low <= clip.high) || clip.low == INFINITY ||
                                  clip.high == -INFINITY)
                                  fail("cannot clip to {}..{}", clip.low, clip.high);
                          },
                          [&](Prelu& prelu) { spread(prelu.slopes, channels, "slope"); },
                          [&](Affine& affine) {
                              spread(affine.scale, channels, "scale");
                              spread(affine.offset, channels, "offset");
                          },
                          [&](Slice& slice) {
                              check_slice(slice, channels);
                              channels = slice.count;
                          },
                          [](auto&) {}},
               operation);
    return channels;
}

std::vector<Node> without_unneeded(std::vector<Node> nodes, NodeId result) {
    const std::vector<bool> needed = needed_for(nodes, result);
    std::vector<Node> kept;
    std::vector<NodeId> renumbered(nodes.size());
    for (NodeId id = 0; id <= result; ++id) {
        if (!needed[id])
            continue;
        renumbered[id] = static_cast<NodeId>(kept.size());
        kept.push_back(std::move(nodes[id]));
        for (NodeId& input : kept.back().inputs)
            input = renumbered[input];
    }
    return kept;
}

} // namespace

std::string_view operation_name(const Operation& operation) {
    constexpr std::array<std::string_view, std::variant_size_v<Operation>> names{
        "input",    "conv", "clip", "prelu",    "affine", "sigmoid", "tanh",
        "softplus", "erf",  "add",  "multiply", "concat", "slice"};
    const auto* clip = std::get_if<Clip>(&operation);
    return clip && clip->low == 0 && std::isinf(clip->high) ? "relu" : names[operation.index()];
}

std::vector<bool> needed_for(const std::vector<Node>& nodes, NodeId result) {
    std::vector<bool> needed(nodes.size());
    needed[NetworkBuilder::input] = needed[result] = true;
    for (NodeId id = result; id > 0; --id)
        for (const NodeId input : nodes[id].inputs)
            needed[input] = needed[input] || needed[id];
    return needed;
}

std::int64_t Network::macs() const {
    std::int64_t total = 0;
    for (const Node& node : nodes_)
        if (const auto* conv = std::get_if<Conv>(&node.operation))
            total += std::ssize(conv->weights);
    return total;
}

std::int64_t Network::macs_per_pixel() const {
    return macs() / (intake_.unshuffle * intake_.unshuffle);
}

int Network::reach() const {
    std::vector<int> reaches;
    for (const Node& node : nodes_) {
        int reach = 0;
        for (const NodeId input : node.inputs)
            reach = std::max(reach, reaches[input]);
        const auto* conv = std::get_if<Conv>(&node.operation);
        reaches.push_back(reach + (conv ? conv->kernel / 2 : 0));
    }
    return std::max((reaches.back() + 1) * intake_.unshuffle - 1,
                    head_.base ? head_.base->radius() : 0);
}

NetworkBuilder::NetworkBuilder(Colour colour, int unshuffle) {
    if (unshuffle < 1 || unshuffle > limits::scale)
        fail("the picture is unshuffled by {}; expected 1 to {}", unshuffle, limits::scale);
    network_.colour_ = colour;
    network_.intake_.unshuffle = unshuffle;
    network_.nodes_.push_back(
        {"input", Input{}, {}, channel_count(colour) * unshuffle * unshuffle});
}

void NetworkBuilder::extend_picture(int margin, Border border) {
    if (margin < 0 || margin > limits::margin)
        fail("the margin is {}; expected 0 to {}", margin, limits::margin);
    network_.intake_.margin = margin;
    network_.intake_.border = border;
}

NodeId NetworkBuilder::add(const std::string& name, Operation operation,
                           std::vector<NodeId> inputs) {
    auto& nodes = network_.nodes_;
    if (std::ssize(nodes) > limits::layers)
        fail("the network has more than {} layers", limits::layers);
    std::vector<int> arriving(inputs.size());
    std::ranges::transform(inputs, arriving.begin(), [&](NodeId id) { return channels(id); });
    const int made = in_context(fmt::format("layer {}", quote(name)),
                                [&] { return check(operation, arriving); });
    if (const auto* conv = std::get_if<Conv>(&operation))
        weight_count_ += conv->weights.size();
    if (weight_count_ > limits::weights)
        fail("the network has more than {} weights", limits::weights);
    channel_count_ += made;
    if (channel_count_ > limits::total_channels)
        fail("the network's layers have more than {} channels in all", limits::total_channels);
    nodes.push_back(
        {name.substr(0, limits::name_bytes), std::move(operation), std::move(inputs), made});
    return static_cast<NodeId>(nodes.size()) - 1;
}

Network NetworkBuilder::finish(NodeId result, Head head, Metadata metadata) && {
    if (head.scale < 1 || head.scale > limits::scale)
        fail("the scale is {}x; expected 1x to {}x", head.scale, limits::scale);
    const int unshuffle = network_.intake_.unshuffle;
    if (head.scale * unshuffle > limits::scale)
        fail("a {}x network that unshuffles by {} needs a pixel shuffle of {}; the limit is {}",
             head.scale, unshuffle, head.scale * unshuffle, limits::scale);
    if (head.base && head.base->scale() != head.scale)
        fail("the input is resized {}x but the network enlarges {}x", head.base->scale(),
             head.scale);
    const int expected = channels(input) * head.scale * head.scale;
    if (channels(result) != expected)
        fail("the last layer {} has {} channels; a {}x {} network needs {}",
             quote(network_.nodes_[result].name), channels(result), head.scale,
             to_string(network_.colour_), expected);
    for (const auto* text : {&metadata.name, &metadata.author, &metadata.licence, &metadata.notice})
        if (text->size() > limits::credit_bytes)
            fail("the text {} is longer than the limit of {} KiB", quote(*text),
                 limits::credit_bytes >> 10);
    network_.nodes_ = without_unneeded(std::move(network_.nodes_), result);
    if (std::ranges::any_of(network_.nodes_, [](const Node& node) {
            return std::holds_alternative<Slice>(node.operation);
        })) {
        NetworkBuilder in_pieces(network_.colour_, unshuffle);
        const NodeId last = add_without_slices(in_pieces, network_.nodes_);
        network_.nodes_ = without_unneeded(std::move(in_pieces.network_.nodes_), last);
    }
    network_.head_ = std::move(head);
    network_.metadata = std::move(metadata);
    return std::move(network_);
}

} // namespace upshade
