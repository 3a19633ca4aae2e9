// Other ways to compute a dense network, whose layers each read several earlier ones.

#include "core/limits.h"
#include "graph/rewrites/each.h"

#include <algorithm>
#include <map>

namespace upshade {
namespace {

using Nodes = std::vector<Node>;

/// A node that a convolution reads, from its input channel `first` on.
struct Part {
    NodeId node = 0;
    int first = 0;
};

std::vector<Part> parts_of(const Nodes& nodes, const Node& conv) {
    std::vector<Part> parts;
    int first = 0;
    for (std::vector<NodeId> open = conv.inputs; !open.empty();) {
        const NodeId id = open.back();
        open.pop_back();
        if (nodes[id].is<Concat>()) {
            open.insert(open.end(), nodes[id].inputs.rbegin(), nodes[id].inputs.rend());
        } else {
            parts.push_back({id, first});
            first += nodes[id].channels;
        }
    }
    return parts;
}

/// Also takes convolutions with other inputs.
struct Rewirer : Rebuilder {
    using Rebuilder::Rebuilder;

    /// Channels `from` on of an old convolution's input, times `factor`, as channels `to` on of
    /// the new `node`.
    struct Wire {
        NodeId node = 0;
        int from = 0;
        int count = 0;
        int to = 0;
        float factor = 1;
    };

    /// `whole` with these inputs, which it lists in `inputs`.
    Conv rewired(const Conv& whole, const std::vector<Wire>& wires,
                 std::vector<NodeId>& inputs) const {
        Conv conv{whole.outputs, 0, whole.kernel, whole.padding, {}, whole.bias};
        std::map<NodeId, int> starts;
        for (const Wire& wire : wires) {
            if (starts.try_emplace(wire.node, conv.inputs).second) {
                inputs.push_back(wire.node);
                conv.inputs += graph[wire.node].channels;
            }
        }
        const int taps = conv.kernel * conv.kernel;
        conv.weights.resize(std::size_t{1} * conv.outputs * conv.inputs * taps);
        for (const auto& [node, from, count, to, factor] : wires)
            for (int output = 0; output < conv.outputs; ++output)
                for (int i = 0; i < count * taps; ++i)
                    conv.weights[(output * conv.inputs + starts[node] + to) * taps + i] +=
                        factor * whole.weights[(output * whole.inputs + from) * taps + i];
        return conv;
    }

    NodeId add(const std::string& name, Conv conv, const std::vector<NodeId>& inputs) {
        return graph.add(name, std::move(conv), {graph.add(name, Concat{}, inputs)});
    }

    Graph finish() && { return without_unused(std::move(graph)); }
};

/// The parts of a 1x1 convolution, in groups of `at_once` layers, by the node that ends each group.
std::map<NodeId, std::vector<Part>> groups_of(const Nodes& nodes, const Node& node, int at_once) {
    const auto* conv = std::get_if<Conv>(&node.operation);
    if (!conv || conv->kernel != 1 || conv->inputs <= 2 * conv->outputs)
        return {};
    std::vector<Part> parts = parts_of(nodes, node);
    std::ranges::sort(parts, {}, &Part::node);
    std::map<NodeId, std::vector<Part>> groups;
    for (const Part& part : parts) {
        NodeId end = part.node;
        while (!nodes[end + 1].is<Conv>())
            ++end;
        groups[end].push_back(part);
    }
    if (std::ssize(groups) <= std::max(at_once, 2))
        return {};
    for (auto layer = groups.begin(); layer != groups.end(); ++layer)
        for (int count = 1; count < at_once && std::next(layer) != groups.end(); ++count) {
            std::ranges::copy(layer->second, std::back_inserter(std::next(layer)->second));
            layer = groups.erase(layer);
        }
    return groups;
}

struct Users {
    /// Whether a convolution reads it, through any concats.
    bool convolved = false;
    std::vector<NodeId> others;
};

std::vector<Users> users_of(const Nodes& nodes) {
    std::vector<Users> users(nodes.size());
    for (auto id = static_cast<NodeId>(nodes.size()) - 1; id > 0; --id)
        for (const NodeId input : nodes[id].inputs) {
            if (nodes[id].is<Conv>() || (nodes[id].is<Concat>() && users[id].others.empty()))
                users[input].convolved = true;
            else
                users[input].others.push_back(id);
        }
    return users;
}

/// For each convolution that only convolutions read, some or all through a ReLU, that ReLU.
std::map<NodeId, NodeId> find_relus(const Nodes& nodes, const std::vector<Users>& users) {
    std::map<NodeId, NodeId> relus;
    for (NodeId id = 1; id < std::ssize(nodes); ++id) {
        const std::vector<NodeId>& others = users[id].others;
        if (nodes[id].is<Conv>() && others.size() == 1 &&
            operation_name(nodes[others[0]].operation) == "relu" && users[others[0]].others.empty())
            relus[id] = others[0];
    }
    return relus;
}

/// The outputs of `layer` and then those of the 1x1 `sum`, on the inputs of `sum`. Nothing if
/// `layer` has others.
std::optional<Conv> stacked(const Nodes& nodes, const Node& layer, const Node& sum) {
    const Conv& upper = std::get<Conv>(layer.operation);
    const Conv& lower = std::get<Conv>(sum.operation);
    Conv conv{
        upper.outputs + lower.outputs, lower.inputs, upper.kernel, upper.padding, {}, upper.bias};
    conv.bias.insert(conv.bias.end(), lower.bias.begin(), lower.bias.end());
    const int taps = conv.kernel * conv.kernel;
    conv.weights.resize(std::size_t{1} * conv.outputs * conv.inputs * taps);
    const std::vector<Part> all = parts_of(nodes, sum);
    for (const auto& [node, first] : parts_of(nodes, layer)) {
        const auto same = std::ranges::find(all, node, &Part::node);
        if (same == all.end())
            return std::nullopt;
        for (int output = 0; output < upper.outputs; ++output)
            for (int i = 0; i < nodes[node].channels * taps; ++i)
                conv.weights[(output * conv.inputs + same->first) * taps + i] +=
                    upper.weights[(output * upper.inputs + first) * taps + i];
    }
    for (int output = 0; output < lower.outputs; ++output)
        for (int input = 0; input < lower.inputs; ++input)
            conv.weight(upper.outputs + output, input, conv.kernel / 2, conv.kernel / 2) =
                lower.weight(output, input, 0, 0);
    return conv;
}

void append_negated(std::vector<float>& values) {
    const std::size_t count = values.size();
    for (std::size_t i = 0; i < count; ++i)
        values.push_back(-values[i]);
}

} // namespace

std::optional<Graph> with_running_sums(const Graph& graph, int at_once) {
    const Nodes& nodes = graph.nodes();
    // After each node, the convolutions that can take a group of their inputs.
    std::map<NodeId, std::vector<std::pair<NodeId, std::vector<Part>>>> due;
    std::size_t added_weights = 0;
    for (NodeId id = 1; id < std::ssize(nodes); ++id)
        for (auto& [after, parts] : groups_of(nodes, nodes[id], at_once)) {
            due[after].emplace_back(id, std::move(parts));
            added_weights += std::size_t{1} * nodes[id].channels * nodes[id].channels;
        }
    if (due.empty() || added_weights > limits::weights)
        return std::nullopt;

    Rewirer rebuilder(graph);
    rebuilder.keep(Graph::picture);
    for (NodeId id = 0; id < std::ssize(nodes); ++id) {
        if (id > 0 && rebuilder.made[id] == 0)
            rebuilder.keep(id);
        for (const auto& [target, parts] : due[id]) {
            const Conv& whole = std::get<Conv>(nodes[target].operation);
            NodeId& sum = rebuilder.made[target];
            std::vector<Rewirer::Wire> wires;
            if (sum != 0)
                wires.push_back({sum});
            for (const auto& [node, first] : parts)
                wires.push_back({rebuilder.made[node], first, nodes[node].channels});
            std::vector<NodeId> inputs;
            Conv conv = rebuilder.rewired(whole, wires, inputs);
            for (int output = 0; sum != 0 && output < conv.outputs; ++output) {
                conv.weight(output, output, 0, 0) = 1;
                conv.bias[output] = 0;
            }
            sum = rebuilder.add(nodes[target].name, std::move(conv), inputs);
        }
    }
    return std::move(rebuilder).finish();
}

std::optional<Graph> with_mirrored_pairs(const Graph& graph) {
    const Nodes& nodes = graph.nodes();
    const std::vector<Users> users = users_of(nodes);
    std::map<NodeId, NodeId> pairs = find_relus(nodes, users);
    std::erase_if(pairs, [&](const auto& pair) { return !users[pair.first].convolved; });
    if (pairs.empty())
        return std::nullopt;

    Rewirer rebuilder(graph);
    rebuilder.keep(Graph::picture);
    for (NodeId id = 1; id < std::ssize(nodes); ++id) {
        const Node& node = nodes[id];
        if (!node.is<Conv>()) {
            if (rebuilder.made[id] == 0)
                rebuilder.keep(id);
            continue;
        }
        std::vector<Rewirer::Wire> wires;
        for (const auto& [part, first] : parts_of(nodes, node)) {
            const int count = nodes[part].channels;
            wires.push_back({rebuilder.made[part], first, count});
            if (pairs.contains(part))
                wires.push_back({rebuilder.made[part], first, count, count, -1});
        }
        std::vector<NodeId> inputs;
        Conv conv = rebuilder.rewired(std::get<Conv>(node.operation), wires, inputs);
        if (pairs.contains(id)) {
            conv.outputs *= 2;
            append_negated(conv.weights);
            append_negated(conv.bias);
        }
        NodeId& made = rebuilder.made[id] = rebuilder.add(node.name, std::move(conv), inputs);
        if (pairs.contains(id))
            made = rebuilder.made[pairs.at(id)] = rebuilder.graph.add(node.name, Clip{}, {made});
    }
    return std::move(rebuilder).finish();
}

std::optional<Graph> with_carried_sums(const Graph& graph, int channels) {
    const Nodes& nodes = graph.nodes();
    const std::vector<Users> users = users_of(nodes);
    const std::map<NodeId, NodeId> relus = find_relus(nodes, users);
    Rewirer rebuilder(graph);
    rebuilder.keep(Graph::picture);
    // Of each old node, within the new one.
    std::vector<int> first_channel(nodes.size());
    for (NodeId id = 1; id < std::ssize(nodes); ++id) {
        const Node& node = nodes[id];
        if (rebuilder.made[id] != 0)
            continue;
        const auto* own = std::get_if<Conv>(&node.operation);
        if (!own) {
            rebuilder.keep(id);
            continue;
        }
        const auto next = relus.upper_bound(id);
        const bool carries = own->kernel == 1 && users[id].others.empty() && next != relus.end() &&
                             rebuilder.made[next->first] == 0 &&
                             node.channels + nodes[next->first].channels <= channels;
        const auto both = carries ? stacked(nodes, nodes[next->first], node) : std::nullopt;
        std::vector<Rewirer::Wire> wires;
        for (const auto& [part, first] : parts_of(nodes, node))
            wires.push_back(
                {rebuilder.made[part], first, nodes[part].channels, first_channel[part]});
        std::vector<NodeId> inputs;
        Conv conv = rebuilder.rewired(both ? *both : *own, wires, inputs);
        const std::string& name = both ? nodes[next->first].name : node.name;
        NodeId& made = rebuilder.made[id] = rebuilder.add(name, std::move(conv), inputs);
        if (!both)
            continue;
        first_channel[id] = nodes[next->first].channels;
        if (users[next->first].convolved) {
            rebuilder.made[next->first] = made;
            rebuilder.made[next->second] = rebuilder.graph.add(name, Clip{}, {made});
            continue;
        }
        Prelu activation{std::vector<float>(first_channel[id], 0)};
        activation.slopes.resize(both->outputs, 1);
        made = rebuilder.graph.add(name, activation, {made});
        rebuilder.made[next->first] = rebuilder.made[next->second] = made;
    }
    if (std::ranges::count(first_channel, 0) == std::ssize(nodes))
        return std::nullopt;
    return std::move(rebuilder).finish();
}

} // namespace upshade
