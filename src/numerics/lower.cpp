#include "numerics/program.h"

#include "numerics/flatten.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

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
        auto& scaled = work.int8 ? work.sum_scale : work.conv.weights;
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
        Convolution work{std::get<Conv>(std::move(first.operation)), first.origin,
                         !first.sum_scale.empty(), first.sum_scale};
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

std::vector<const std::vector<float>*> Convolution::channel_vectors() const {
    std::vector<const std::vector<float>*> vectors;
    if (!sum_scale.empty())
        vectors.push_back(&sum_scale);
    vectors.push_back(&conv.bias);
    for (const Operation& operation : activation) {
        if (const auto* prelu = std::get_if<Prelu>(&operation))
            vectors.push_back(&prelu->slopes);
        if (const auto* affine = std::get_if<Affine>(&operation))
            vectors.insert(vectors.end(), {&affine->scale, &affine->offset});
    }
    return vectors;
}

std::string Step::describe() const {
    if (const Convolution* its = convolution())
        return fmt::format("{0}: {1}x{1} convolution, {2} to {3} channels", name, its->conv.kernel,
                           its->conv.inputs, channels);
    return fmt::format("{}: elementwise on {} channels", name, channels);
}

bool Step::is_stem() const {
    // More would overflow instruction caches as literals. Unshuffled, the picture has channels
    // enough to be treated as any feature map.
    constexpr std::size_t most_weights = 4096;
    const Convolution* its = convolution();
    return its && !its->int8 && inputs == std::vector{source_step} && its->conv.inputs <= 3 &&
           its->conv.weights.size() <= most_weights;
}

std::vector<StepId> Program::last_uses() const {
    std::vector<StepId> last_use(steps.size());
    for (StepId id = 0; id <= last(); ++id)
        for (const StepId input : steps[id].inputs)
            last_use[input] = id;
    last_use.back() = last() + 1;
    return last_use;
}

Program lower(const Network& network, const Int8Layers& int8, int most_inputs) {
    std::vector<FlatNode> nodes = flatten(network, int8, most_inputs);
    const std::vector<NodeId> roots = find_roots(nodes, most_inputs);
    std::map<NodeId, std::vector<NodeId>> members;
    for (NodeId id = 1; id < std::ssize(nodes); ++id)
        members[roots[id]].push_back(id);

    Program program{{{"input", Input{}, {}, nodes.front().channels}},
                    network.colour(),
                    network.head(),
                    network.intake()};
    std::map<NodeId, StepId> steps{{0, source_step}};
    for (const auto& [root, its_members] : members) {
        program.steps.push_back(make_step(nodes, its_members, steps));
        steps[root] = program.last();
    }
    return program;
}

} // namespace upshade
