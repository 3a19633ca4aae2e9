#include "graph/graph.h"

#include "core/error.h"
#include "graph/detail.h"
#include "graph/gather.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <stdexcept>

namespace upshade {
namespace {

void spread(std::vector<float>& values, int channels, std::string_view what) {
    if (values.size() == 1)
        values.resize(channels, float{values.front()});
    if (std::ssize(values) != channels)
        fail("expected one {} for each of {} channels, found {}", what, channels, values.size());
}

void complete_conv(Conv& conv, int arriving) {
    if (conv.inputs != arriving)
        fail("its weights take {} input channels, but {} arrive", conv.inputs, arriving);
    if (conv.groups < 1 || conv.inputs % conv.groups != 0 || conv.outputs % conv.groups != 0)
        fail("its {} inputs and {} outputs do not split into {} groups", conv.inputs, conv.outputs,
             conv.groups);
    const std::size_t count =
        std::size_t{1} * conv.outputs * conv.group_inputs() * conv.kernel * conv.kernel;
    if (conv.weights.size() != count)
        fail("expected {} weights, found {}", count, conv.weights.size());
    if (conv.bias.empty())
        conv.bias.resize(conv.outputs);
    if (std::ssize(conv.bias) != conv.outputs)
        fail("expected one bias for each of {} channels, found {}", conv.outputs, conv.bias.size());
    if (!conv.input_ranges.empty())
        spread(conv.input_ranges, conv.inputs, "input range");
}

bool takes_input_count(const Node& node) {
    const std::size_t count = node.inputs.size();
    if (node.is<Conv>() || node.is<Concat>() || node.is<Formula>())
        return count > 0;
    if (node.is<Blend>())
        return count == 3;
    if (node.is<Add>() || node.is<Multiply>() || node.is<Divide>())
        return count == 2;
    return count == (node.is<Input>() ? 0U : 1U);
}

/// Gives the node its inputs' channels and size.
void take_shape(Node& node, const Graph& graph) {
    if (!takes_input_count(node))
        fail("{} cannot take {} inputs", operation_name(node.operation), node.inputs.size());
    const bool joins = node.is<Conv>() || node.is<Concat>();
    node.channels = 0;
    // A Blend only looks at its last input, the picture.
    for (const NodeId id : std::span(node.inputs).first(node.inputs.size() - node.is<Blend>())) {
        const Node& first = graph[node.inputs.front()];
        if (graph[id].size != first.size)
            fail("its inputs have different sizes");
        if (!joins && !node.is<Formula>() && graph[id].channels != first.channels)
            fail("its inputs have {} and {} channels; expected the same", first.channels,
                 graph[id].channels);
        node.channels = (joins ? node.channels : 0) + graph[id].channels;
        node.size = first.size;
    }
}

/// Completes the operation, and changes the shape as it does.
void apply_shape(Node& node, const Graph& graph) {
    int& channels = node.channels;
    Extent& size = node.size;
    const auto require = [&](bool holds) {
        if (!holds)
            fail("{} does not suit its input's shape", operation_name(node.operation));
    };
    std::visit(Overloaded{[&](const Input& input) {
                              const InputStage& stage = input.stage;
                              channels =
                                  channel_count(stage.colour) * stage.unshuffle * stage.unshuffle;
                              size = stage.size();
                          },
                          [&](Conv& conv) {
                              complete_conv(conv, channels);
                              channels = conv.outputs;
                          },
                          [&](Prelu& prelu) { spread(prelu.slopes, channels, "slope"); },
                          [&](Affine& affine) {
                              spread(affine.scale, channels, "scale");
                              spread(affine.offset, channels, "offset");
                          },
                          [&](const Slice& slice) {
                              if (slice.first < 0 || slice.count < 1 ||
                                  slice.count > channels - slice.first)
                                  fail("it takes {} channels from channel {} on, but {} arrive",
                                       slice.count, slice.first, channels);
                              channels = slice.count;
                          },
                          [&](const ChannelSum&) { channels = 1; },
                          [&](const Broadcast& broadcast) {
                              require(channels == 1 && broadcast.channels > 0);
                              channels = broadcast.channels;
                          },
                          [&](const Formula&) { channels = operand_channels(graph, node).back(); },
                          [&](const Gather& gather) {
                              channels = gathered_channels(gather, channels);
                              size = gather.size;
                          },
                          [&](const Convert&) { require(channels == 3); },
                          [&](const Extend& extend) {
                              require(size == Extent{});
                              size = Extent::of_blocks(extend.block, extend.margin, extend.block);
                          },
                          [&](const Crop&) {
                              require(size.scale % size.block == 0);
                              size = {.scale = size.scale / size.block};
                          },
                          [&](const Shuffle& shuffle) {
                              require(channels % (shuffle.factor * shuffle.factor) == 0);
                              channels /= shuffle.factor * shuffle.factor;
                              size.scale *= shuffle.factor;
                          },
                          [&](const Unshuffle& unshuffle) {
                              require(size.scale % unshuffle.factor == 0);
                              channels *= unshuffle.factor * unshuffle.factor;
                              size.scale /= unshuffle.factor;
                          },
                          [&](const Resize& resize) { size.scale *= resize.resampler.scale(); },
                          [&](const Output& output) {
                              if (!output.stage)
                                  return;
                              require(size == graph[Graph::picture].size);
                              const Input& input = std::get<Input>(graph[Graph::picture].operation);
                              channels = result_channels(input.stage.colour);
                              size = {.scale = output.stage->scale};
                          },
                          [](const auto&) {}},
               node.operation);
}

} // namespace

bool fits_a_stem(int inputs, std::int64_t weights) {
    // More would overflow instruction caches as literals. Unshuffled, the picture has channels
    // enough to be treated as any feature map.
    return inputs <= 3 && weights <= 4096;
}

bool Node::is_stem() const {
    return conv() && !conv()->arithmetic.int8() && !is_grouped() && inputs.size() == 1 &&
           inputs[0] == Graph::picture && fits_a_stem(conv()->inputs, std::ssize(conv()->weights));
}

double Node::macs() const {
    return conv() ? static_cast<double>(conv()->weights.size()) * size.area() : 0;
}

NodeId Graph::add(Node node) {
    take_shape(node, *this);
    apply_shape(node, *this);
    nodes_.push_back(std::move(node));
    return size() - 1;
}

std::vector<NodeId> Graph::last_uses() const {
    std::vector<NodeId> last_use(nodes_.size());
    for (NodeId id = 0; id < size(); ++id)
        for (const NodeId input : nodes_[id].inputs)
            last_use[input] = id;
    return last_use;
}

std::int64_t Graph::macs() const {
    double total = 0;
    for (const Node& node : nodes_)
        total += node.macs();
    return std::llround(total);
}

bool Graph::changes_size() const {
    return std::ranges::any_of(nodes_, &Node::is<Gather>);
}

int Graph::reach() const {
    if (changes_size())
        throw std::logic_error("a graph that changes its size has no reach");
    std::vector<int> reaches;
    for (const Node& node : nodes_) {
        int reach = 0;
        for (const NodeId input : node.inputs)
            reach = std::max(reach, reaches[input]);
        // In pixels of the picture, of which one of the node's may span several.
        const auto looks = [&](int pixels) {
            return (pixels * node.size.block + node.size.scale - 1) / node.size.scale;
        };
        reaches.push_back(std::visit(
            Overloaded{[&](const Input& input) { return input.stage.unshuffle - 1; },
                       [&](const Unshuffle&) { return reach + looks(1) - 1; },
                       [&](const Conv& conv) { return reach + looks(conv.kernel / 2); },
                       [&](const Blend&) { return std::max(reach, detail_reach); },
                       [&](const Resize& resize) {
                           const Resampler& filter = resize.resampler;
                           return reach + looks(filter.radius() * filter.scale());
                       },
                       [&](const Output& output) {
                           const bool has_base = output.stage && output.stage->base;
                           return std::max(reach, has_base ? output.stage->base->radius() : 0);
                       },
                       [&](const auto&) { return reach; }},
            node.operation));
    }
    return std::ranges::max(reaches);
}

std::vector<int> operand_channels(const Graph& graph, const Node& formula) {
    std::vector<int> channels(formula.inputs.size());
    std::ranges::transform(formula.inputs, channels.begin(),
                           [&](NodeId input) { return graph[input].channels; });
    for (const auto& [operation, operands] : std::get<Formula>(formula.operation).terms)
        channels.push_back(channels_after(operation, channels[operands.front()]));
    return channels;
}

std::vector<bool> needed_for(const std::vector<Node>& nodes, NodeId result) {
    std::vector<bool> needed(nodes.size());
    needed[Graph::picture] = needed[result] = true;
    for (NodeId id = result; id > 0; --id)
        for (const NodeId input : nodes[id].inputs)
            needed[input] = needed[input] || needed[id];
    return needed;
}

NodeId Rebuilder::keep(NodeId id) {
    for (NodeId& input : old[id].inputs)
        input = made[input];
    return made[id] = graph.add(std::move(old[id]));
}

Graph without_unused(Graph graph) {
    const std::vector<bool> needed = needed_for(graph.nodes(), graph.size() - 1);
    Rebuilder rebuilder(std::move(graph));
    for (NodeId id = 0; id < rebuilder.old.size(); ++id)
        if (needed[id])
            rebuilder.keep(id);
    return std::move(rebuilder.graph);
}

} // namespace upshade
