#include "graph/network.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "graph/stages.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

void require_finite(const std::vector<float>& values, std::string_view what) {
    const auto bad = std::ranges::find_if(values, [](float v) { return !std::isfinite(v); });
    if (bad != values.end())
        fail("{} {} is {}; expected a finite number", what, bad - values.begin(),
             std::isnan(*bad) ? "NaN" : "infinite");
}

void check_values(const Operation& operation) {
    std::visit(Overloaded{[](const Conv& conv) {
                              require_finite(conv.weights, "weight");
                              require_finite(conv.bias, "bias");
                              require_finite(conv.input_ranges, "input range");
                              for (const float range : conv.input_ranges)
                                  if (range <= 0)
                                      fail("an input range is {}; expected more than 0", range);
                          },
                          [](const Clip& clip) {
                              if (!(clip.low <= clip.high) || clip.low == INFINITY ||
                                  clip.high == -INFINITY)
                                  fail("cannot clip to {}..{}", clip.low, clip.high);
                          },
                          [](const Prelu& prelu) { require_finite(prelu.slopes, "slope"); },
                          [](const Affine& affine) {
                              require_finite(affine.scale, "scale");
                              require_finite(affine.offset, "offset");
                          },
                          [](const auto&) {}},
               operation);
}

void check_gather(const Gather& gather) {
    const auto* unfold = std::get_if<Unfold>(&gather.method);
    const auto* pool = std::get_if<Pool>(&gather.method);
    const std::optional<Window> window = unfold ? unfold->window
                                         : pool ? pool->window
                                                : std::nullopt;
    if (!window)
        return;
    if (window->side < 1 || window->side > limits::pool_window)
        fail("the window is {0}x{0}; expected 1 to {1} a side", window->side, limits::pool_window);
    if (pool && (std::min(window->before, window->after) < 0 ||
                 std::max(window->before, window->after) >= window->side))
        fail("it pads by {} and {}; expected less than its window's side of {}", window->before,
             window->after, window->side);
}

} // namespace

std::vector<Node> Network::layers() const {
    std::vector<Node> nodes = fuse_stages(graph_).nodes();
    nodes.pop_back();
    return nodes;
}

NetworkBuilder::NetworkBuilder(Colour colour, int unshuffle)
    : NetworkBuilder(
          InputStage{.unshuffle = unshuffle, .colour = colour, .clips = works_on_rgb(colour)}) {}

NetworkBuilder::NetworkBuilder(const InputStage& input_stage) : input_stage_(input_stage) {
    if (input_stage.unshuffle < 1 || input_stage.unshuffle > limits::scale)
        fail("the picture is unshuffled by {}; expected 1 to {}", input_stage.unshuffle,
             limits::scale);
    extend_picture(input_stage.margin, input_stage.border);
    graph_.add("input", Input{input_stage_});
}

void NetworkBuilder::extend_picture(int margin, Padding border) {
    if (margin < 0 || margin > limits::margin)
        fail("the margin is {}; expected 0 to {}", margin, limits::margin);
    input_stage_.margin = margin;
    input_stage_.border = border;
}

void NetworkBuilder::make_chroma() {
    input_stage_.colour = Colour::chroma;
    input_stage_.clips = false;
}

void NetworkBuilder::check_limits(const Operation& operation,
                                  const std::vector<NodeId>& inputs) const {
    if (std::holds_alternative<Input>(operation))
        fail("a network has one input");
    if (const auto* conv = std::get_if<Conv>(&operation)) {
        if (inputs.size() != 1)
            fail("conv cannot take {} inputs", inputs.size());
        if (conv->kernel < 1 || conv->kernel % 2 == 0 || conv->kernel > limits::kernel)
            fail("the kernel is {0}x{0}; expected an odd size up to {1}", conv->kernel,
                 limits::kernel);
        if (conv->outputs < 1 || conv->outputs > limits::channels)
            fail("it has {} output channels; expected 1 to {}", conv->outputs, limits::channels);
    }
    if (const auto* gather = std::get_if<Gather>(&operation))
        check_gather(*gather);
    if (!std::holds_alternative<Concat>(operation))
        return;
    int joined = 0;
    for (const NodeId id : inputs) {
        joined += channels(id);
        if (joined > limits::channels)
            fail("it joins more than {} channels", limits::channels);
    }
}

NodeId NetworkBuilder::add(const std::string& name, Operation operation,
                           std::vector<NodeId> inputs) {
    if (graph_.size() > limits::layers)
        fail("the network has more than {} layers", limits::layers);
    const NodeId id = in_context(fmt::format("layer {}", quote(name)), [&] {
        check_limits(operation, inputs);
        const NodeId added =
            graph_.add(name.substr(0, limits::name_bytes), std::move(operation), std::move(inputs));
        check_values(node(added).operation);
        if (channels(added) > limits::channels)
            fail("it makes {} channels; the limit is {}", channels(added), limits::channels);
        return added;
    });

    if (const Conv* conv = node(id).conv())
        weight_count_ += conv->weights.size();
    if (weight_count_ > limits::weights)
        fail("the network has more than {} weights", limits::weights);
    channel_count_ += channels(id);
    if (channel_count_ > limits::total_channels)
        fail("the network's layers have more than {} channels in all", limits::total_channels);
    return id;
}

Network NetworkBuilder::finish(NodeId result, OutputStage head, Metadata metadata) && {
    if (head.scale < 1 || head.scale > limits::scale)
        fail("the scale is {}x; expected 1x to {}x", head.scale, limits::scale);
    const int unshuffle = input_stage_.unshuffle;
    if (head.scale * unshuffle > limits::scale)
        fail("a {}x network that unshuffles by {} needs a pixel shuffle of {}; the limit is {}",
             head.scale, unshuffle, head.scale * unshuffle, limits::scale);
    if (head.base && head.base->scale() != head.scale)
        fail("the input is resized {}x but the network enlarges {}x", head.base->scale(),
             head.scale);
    if (size(result) != size(input))
        fail("the last layer {} is not of the input's size", quote(node(result).name));
    if (input_stage_.colour == Colour::chroma && head.scale > 2)
        fail("it enlarges {}x; a chroma model doubles chroma, or improves it after a doubling",
             head.scale);
    const int shuffle = head.scale * unshuffle;
    const int expected = result_channels(input_stage_.colour) * shuffle * shuffle;
    if (channels(result) != expected)
        fail("the last layer {} has {} channels; a {}x {} network needs {}",
             quote(node(result).name), channels(result), head.scale, to_string(input_stage_.colour),
             expected);
    for (const auto* text : {&metadata.name, &metadata.author, &metadata.licence, &metadata.notice})
        if (text->size() > limits::credit_bytes)
            fail("the text {} is longer than the limit of {} KiB", quote(*text),
                 limits::credit_bytes >> 10);

    graph_[input].operation = Input{input_stage_};
    graph_.add("output", Output{head}, {result});
    Network network;
    network.graph_ = expand_stages(without_unused(std::move(graph_)));
    network.input_stage_ = input_stage_;
    network.head_ = std::move(head);
    network.metadata = std::move(metadata);
    return network;
}

} // namespace upshade
