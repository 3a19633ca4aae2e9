#include "kernels/problem.h"

#include <fmt/format.h>

#include <algorithm>

namespace upshade {

Problem::Problem(Graph lowered, Machine on)
    : graph(std::move(lowered)), machine(std::move(on)), convolved_(graph.size()),
      reaches_(graph.size()) {
    for (NodeId id = last_step(); id > Graph::picture; --id) {
        const Conv* conv = graph[id].conv();
        for (const NodeId input : graph[id].inputs) {
            convolved_[input] = convolved_[input] || conv;
            reaches_[input] =
                std::max(reaches_[input], reaches_[id] + (conv ? conv->kernel / 2 : 0));
        }
    }
}

bool Problem::has_products(Number type, NodeId first, NodeId last) const {
    return std::any_of(graph.begin() + first, graph.begin() + last + 1, [&](const Node& node) {
        return node.conv() && !node.is_light() && node.conv()->arithmetic.products == type;
    });
}

int Problem::cells_of(NodeId step) const {
    const Number storage = graph[step].storage;
    int block = channels_per_cell(storage);
    if (uses_matrices(machine.math))
        block = std::max({block, convolved_[step] ? machine.shape_for(storage).k : 0,
                          result_matrices(storage) * machine.shape.n});
    return divide_up(graph[step].channels, block) * block / channels_per_cell(storage);
}

int Problem::planes_of(NodeId step) const {
    return divide_up(graph[step].channels * static_cast<int>(graph[step].storage), plane_bytes);
}

std::string_view Problem::arithmetic_of(NodeId step) const {
    const Conv* conv = graph[step].conv();
    const Number products = conv ? conv->arithmetic.products : Number::single;
    return products == Number::int8 ? "int8" : products == Number::half ? "fp16" : "fp32";
}

std::string Problem::describe(NodeId step) const {
    const Node& node = graph[step];
    if (const Conv* conv = node.conv())
        return fmt::format("{0}: {1}x{1} convolution, {2} to {3} channels{4}", node.name,
                           conv->kernel, conv->inputs, node.channels,
                           conv->groups > 1 ? fmt::format(" in {} groups", conv->groups) : "");
    if (node.is<Gather>())
        return fmt::format("{}: {}, making {} channels", node.name, operation_name(node.operation),
                           node.channels);
    if (node.is<Blend>())
        return fmt::format("{}: the network near detail, and the filter elsewhere", node.name);
    return fmt::format("{}: elementwise on {} channels", node.name, node.channels);
}

} // namespace upshade
