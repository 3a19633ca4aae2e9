#include "plan/program.h"

#include "plan/bounds.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace upshade {
namespace {

template <typename Kind>
bool is(const Node& node) {
    return std::holds_alternative<Kind>(node.operation);
}

/// A node of the graph without concats, in which a convolution has several inputs.
struct FlatNode : Node {
    std::vector<float> sum_scale;
    std::vector<float> zero_point;
    bool bounded_input = false;
};

/// Removes concats and puts a quantiser before each input of an int8 convolution.
class Flattener {
public:
    Flattener(const Network& network, const Int8Layers& int8, int most_inputs) {
        const auto bounds = value_bounds(network);
        for (NodeId id = 0; id < std::ssize(network.nodes()); ++id) {
            const Node& node = network.nodes()[id];
            std::vector<NodeId> parts;
            if (is<Concat>(node)) {
                for (const NodeId input : node.inputs)
                    parts.insert(parts.end(), parts_[input].begin(), parts_[input].end());
                while (std::ssize(parts) > most_inputs)
                    join_narrowest(parts);
            } else {
                FlatNode flat{node};
                if (is<Conv>(node)) {
                    const Clip range = bounds[node.inputs[0]];
                    flat.bounded_input = range.low >= -1 && range.high <= 1;
                    flat.inputs = parts_[node.inputs[0]];
                    if (int8.contains(id))
                        quantise_inputs(flat, int8.at(id));
                } else {
                    for (NodeId& input : flat.inputs)
                        input = joined(input);
                }
                parts = {add(std::move(flat))};
            }
            parts_.push_back(std::move(parts));
        }
        // The head reads a step's result, so a network that only copies needs one too.
        const NodeId result = joined(static_cast<NodeId>(parts_.size()) - 1);
        if (result == 0 || result != std::ssize(nodes_) - 1)
            copy_of(parts_.back());
    }

    std::vector<FlatNode> nodes() && { return std::move(nodes_); }

private:
    NodeId add(FlatNode node) {
        nodes_.push_back(std::move(node));
        return static_cast<NodeId>(nodes_.size()) - 1;
    }

    NodeId copy_of(const std::vector<NodeId>& parts) {
        int channels = 0;
        for (const NodeId part : parts)
            channels += nodes_[part].channels;
        Conv identity{channels,
                      channels,
                      1,
                      Padding::edge,
                      std::vector<float>(channels * channels),
                      std::vector<float>(channels)};
        for (int c = 0; c < channels; ++c)
            identity.weight(c, c, 0, 0) = 1;
        return add({{"copy", std::move(identity), parts, channels}});
    }

    void join_narrowest(std::vector<NodeId>& parts) {
        const auto width = [&](auto pair) {
            return nodes_[pair[0]].channels + nodes_[pair[1]].channels;
        };
        auto best = parts.begin();
        for (auto pair = parts.begin(); pair + 1 != parts.end(); ++pair)
            if (width(pair) < width(best))
                best = pair;
        best[0] = copy_of({best[0], best[1]});
        parts.erase(best + 1);
    }

    NodeId joined(NodeId original) {
        if (parts_[original].size() > 1)
            parts_[original] = {copy_of(parts_[original])};
        return parts_[original].front();
    }

    void quantise_inputs(FlatNode& node, const Int8Conv& int8) {
        int first = 0;
        for (NodeId& input : node.inputs) {
            const int channels = nodes_[input].channels;
            const std::string name = nodes_[input].name;
            const std::vector zero_point(int8.zero_point.begin() + first,
                                         int8.zero_point.begin() + first + channels);
            Affine to_unit{{}, {}};
            for (int c = 0; c < channels; ++c) {
                to_unit.scale.push_back(1 / (int8.input_step[first + c] * 2 * int8_limit));
                to_unit.offset.push_back((zero_point[c] + int8_limit) / (2 * int8_limit));
            }
            input = add({{name, to_unit, {input}, channels}});
            input = add({{name, Clip{0, 1}, {input}, channels}, {}, zero_point});
            first += channels;
        }
        Conv conv = int8.conv;
        const int taps = conv.kernel * conv.kernel;
        for (int o = 0; o < conv.outputs; ++o) {
            double at_zero = 0;
            for (int i = 0; i < conv.inputs * taps; ++i)
                at_zero += conv.weights[o * conv.inputs * taps + i] * int8.zero_point[i / taps];
            conv.bias[o] -= static_cast<float>(at_zero * int8.sum_scale[o]);
        }
        node.operation = std::move(conv);
        node.sum_scale = int8.sum_scale;
    }

    std::vector<FlatNode> nodes_;
    /// For each of the network's nodes, the flat nodes that hold its channels.
    std::vector<std::vector<NodeId>> parts_;
};

/// Whether `first` changes nothing that `last` lets through, with `affine` between them.
bool subsumes(const Clip& last, const Affine& affine, const Clip& first) {
    constexpr float slack = 1e-5F;
    for (std::size_t c = 0; c < affine.scale.size(); ++c)
        if (!(affine.scale[c] > 0 &&
              first.low * affine.scale[c] + affine.offset[c] <= last.low + slack &&
              first.high * affine.scale[c] + affine.offset[c] >= last.high - slack))
            return false;
    return true;
}

void simplify_activation(Convolution& work, Form form) {
    auto& chain = work.activation;
    // A chain that ends in a quantiser ends in its Affine and Clip.
    if (form == Form::int8 && chain.size() >= 3) {
        const auto* before = std::get_if<Clip>(&chain.end()[-3]);
        if (before &&
            subsumes(std::get<Clip>(chain.back()), std::get<Affine>(chain.end()[-2]), *before))
            chain.erase(chain.end() - 3);
    }
    while (!chain.empty() && std::holds_alternative<Affine>(chain.front())) {
        const Affine affine = std::get<Affine>(chain.front());
        chain.erase(chain.begin());
        auto& scaled = work.int8() ? work.sum_scale : work.conv.weights;
        for (std::size_t i = 0; i < scaled.size(); ++i)
            scaled[i] *= affine.scale[i / (scaled.size() / work.conv.outputs)];
        for (int o = 0; o < work.conv.outputs; ++o)
            work.conv.bias[o] = work.conv.bias[o] * affine.scale[o] + affine.offset[o];
    }
}

/// For each node, the node whose value its step makes.
std::vector<NodeId> find_roots(const std::vector<FlatNode>& nodes, int most_inputs) {
    const int count = static_cast<int>(nodes.size());
    std::vector<std::vector<NodeId>> users(count);
    for (NodeId id = 0; id < count; ++id)
        for (const NodeId input : nodes[id].inputs)
            users[input].push_back(id);

    std::vector<bool> in_convolution(count);
    std::vector<bool> continues(count);
    for (NodeId id = 1; id < count; ++id) {
        const auto& inputs = nodes[id].inputs;
        const bool activation = !is<Conv>(nodes[id]) && inputs.size() == 1 &&
                                in_convolution[inputs[0]] && users[inputs[0]].size() == 1;
        in_convolution[id] = is<Conv>(nodes[id]) || activation;
        if (activation)
            continues[inputs[0]] = true;
    }

    // What each node's formula would read. One that would read too much is cut at the node's
    // inputs.
    std::vector<std::set<NodeId>> reads(count);
    std::vector<bool> ends_formula(count);
    for (NodeId id = 0; id < count; ++id) {
        if (id == 0 || in_convolution[id]) {
            reads[id] = {id};
            continue;
        }
        for (const NodeId input : nodes[id].inputs)
            if (std::ranges::any_of(users[input],
                                    [&](NodeId user) { return in_convolution[user]; }))
                reads[id].insert(input);
            else
                reads[id].insert(reads[input].begin(), reads[input].end());
        if (std::ssize(reads[id]) > most_inputs) {
            reads[id] = {nodes[id].inputs.begin(), nodes[id].inputs.end()};
            for (const NodeId input : nodes[id].inputs)
                ends_formula[input] = true;
        }
    }

    std::vector<NodeId> roots(count);
    for (NodeId id = count - 1; id > 0; --id) {
        const auto shares_formula = [&](NodeId user) {
            return !in_convolution[user] && roots[user] == roots[users[id].front()];
        };
        const bool inner = in_convolution[id] ? continues[id]
                                              : !ends_formula[id] && !users[id].empty() &&
                                                    std::ranges::all_of(users[id], shares_formula);
        roots[id] = inner ? roots[users[id].front()] : id;
    }
    return roots;
}

Step make_step(std::vector<FlatNode>& nodes, const std::vector<NodeId>& members,
               const std::map<NodeId, StepId>& steps) {
    FlatNode& first = nodes[members.front()];
    const FlatNode& last = nodes[members.back()];
    Step step{last.name,
              Input{},
              {},
              last.channels,
              last.zero_point.empty() ? Form::half : Form::int8,
              last.zero_point};
    if (is<Conv>(first)) {
        Convolution work{
            std::get<Conv>(std::move(first.operation)), first.sum_scale, {}, first.bounded_input};
        for (auto member = members.begin() + 1; member != members.end(); ++member)
            work.activation.push_back(nodes[*member].operation);
        simplify_activation(work, step.form);
        for (const NodeId input : first.inputs)
            step.inputs.push_back(steps.at(input));
        step.name = first.name;
        step.work = std::move(work);
        return step;
    }
    std::map<NodeId, int> operands;
    for (const NodeId member : members)
        for (const NodeId input : nodes[member].inputs)
            if (steps.contains(input) && operands.try_emplace(input, operands.size()).second)
                step.inputs.push_back(steps.at(input));
    Formula formula;
    for (const NodeId member : members) {
        for (NodeId& input : formula.nodes.emplace_back(nodes[member]).inputs)
            input = operands.at(input);
        operands.try_emplace(member, operands.size());
    }
    step.work = std::move(formula);
    return step;
}

} // namespace

Program lower(const Network& network, const Int8Layers& int8, int most_inputs) {
    std::vector<FlatNode> nodes = Flattener(network, int8, most_inputs).nodes();
    const std::vector<NodeId> roots = find_roots(nodes, most_inputs);
    std::map<NodeId, std::vector<NodeId>> members;
    for (NodeId id = 1; id < std::ssize(nodes); ++id)
        members[roots[id]].push_back(id);

    Program program{{"input", Input{}, {}, nodes.front().channels}};
    std::map<NodeId, StepId> steps{{0, source_step}};
    for (const auto& [root, its_members] : members) {
        program.push_back(make_step(nodes, its_members, steps));
        steps[root] = static_cast<StepId>(program.size()) - 1;
    }
    return program;
}

} // namespace upshade
