#include "graph/rewrites/each.h"

#include <algorithm>

namespace upshade {
namespace {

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

void simplify_activation(Conv& conv, Number storage) {
    auto& chain = conv.activation;
    // A chain that ends in a quantiser ends in its Affine and Clip.
    if (storage == Number::int8 && chain.size() >= 3) {
        const auto* before = std::get_if<Clip>(&chain.end()[-3]);
        if (before &&
            subsumes(std::get<Clip>(chain.back()), std::get<Affine>(chain.end()[-2]), *before))
            chain.erase(chain.end() - 3);
    }
    while (!chain.empty() && std::holds_alternative<Affine>(chain.front())) {
        const Affine affine = std::get<Affine>(chain.front());
        chain.erase(chain.begin());
        for (int o = 0; o < conv.outputs; ++o) {
            if (conv.arithmetic.int8())
                conv.sum_scale[o] *= affine.scale[o];
            else
                conv.scale_sums(o, affine.scale[o]);
            conv.bias[o] = conv.bias[o] * affine.scale[o] + affine.offset[o];
        }
    }
}

/// For each node, the node whose value its step makes.
std::vector<NodeId> find_roots(const Graph& nodes, int most_inputs) {
    // The Output joins no step.
    const int count = nodes.size() - 1;
    std::vector<std::vector<NodeId>> users(count);
    for (NodeId id = 0; id < count; ++id)
        for (const NodeId input : nodes[id].inputs)
            users[input].push_back(id);

    // The convolution that a node is, or is the activation of.
    std::vector<NodeId> convolution(count);
    std::vector<bool> outside_formulas(count);
    std::vector<bool> continues(count);
    for (NodeId id = 1; id < count; ++id) {
        const auto& inputs = nodes[id].inputs;
        // The grouped kernel stores only halves.
        const bool activation =
            is_per_channel(nodes[id].operation) && inputs.size() == 1 &&
            convolution[inputs[0]] > 0 && users[inputs[0]].size() == 1 &&
            (nodes[id].storage == Number::half || !nodes[convolution[inputs[0]]].is_grouped());
        convolution[id] = activation ? convolution[inputs[0]] : nodes[id].is<Conv>() ? id : 0;
        outside_formulas[id] = convolution[id] > 0 || nodes[id].is<Gather>();
        if (activation)
            continues[inputs[0]] = true;
    }

    // What each node's formula would read. One that would read too much is cut at the node's
    // inputs.
    std::vector<std::set<NodeId>> reads(count);
    std::vector<bool> ends_formula(count);
    for (NodeId id = 0; id < count; ++id) {
        if (id == 0 || outside_formulas[id]) {
            reads[id] = {id};
            continue;
        }
        for (const NodeId input : nodes[id].inputs)
            if (std::ranges::any_of(users[input],
                                    [&](NodeId user) { return outside_formulas[user]; }))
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
            return !outside_formulas[user] && roots[user] == roots[users[id].front()];
        };
        const bool inner = outside_formulas[id]
                               ? continues[id]
                               : !ends_formula[id] && !users[id].empty() &&
                                     std::ranges::all_of(users[id], shares_formula);
        roots[id] = inner ? roots[users[id].front()] : id;
    }
    return roots;
}

/// One node in place of `members`. `steps` has the new node of each earlier root.
Node make_step(Graph& old, const std::vector<NodeId>& members,
               const std::map<NodeId, NodeId>& steps) {
    Node& first = old[members.front()];
    const Node& last = old[members.back()];
    Node step{.name = last.name, .storage = last.storage, .zero_point = last.zero_point};
    if (first.is<Gather>())
        return {first.name, first.operation, {steps.at(first.inputs[0])}};
    if (Conv* conv = first.conv()) {
        for (auto member = members.begin() + 1; member != members.end(); ++member)
            conv->activation.push_back(as_elementwise(old[*member].operation).value());
        simplify_activation(*conv, step.storage);
        for (const NodeId input : first.inputs)
            step.inputs.push_back(steps.at(input));
        step.name = first.name;
        step.origin = first.origin;
        step.operation = std::move(*conv);
        return step;
    }
    std::map<NodeId, int> operands;
    for (const NodeId member : members)
        for (const NodeId input : old[member].inputs)
            if (steps.contains(input) && operands.try_emplace(input, operands.size()).second)
                step.inputs.push_back(steps.at(input));
    Formula formula;
    for (const NodeId member : members) {
        formula.terms.push_back({as_elementwise(old[member].operation).value()});
        for (const NodeId input : old[member].inputs)
            formula.terms.back().operands.push_back(operands.at(input));
        operands.try_emplace(member, operands.size());
    }
    step.operation = std::move(formula);
    return step;
}

} // namespace

Graph fuse_elementwise(Graph graph, int most_inputs) {
    const std::vector<NodeId> roots = find_roots(graph, most_inputs);
    std::map<NodeId, std::vector<NodeId>> members;
    for (NodeId id = 1; id < std::ssize(roots); ++id)
        members[roots[id]].push_back(id);

    Graph fused;
    std::map<NodeId, NodeId> steps{{Graph::picture, fused.add(graph[Graph::picture])}};
    for (const auto& [root, its_members] : members) {
        const NodeId step = fused.add(make_step(graph, its_members, steps));
        steps[root] = step;
    }
    const Node& output = graph.nodes().back();
    fused.add(output.name, output.operation, {fused.size() - 1});
    return fused;
}

} // namespace upshade
