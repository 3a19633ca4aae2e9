#include "kernels/problem.h"

#include <fmt/format.h>

#include <algorithm>

namespace upshade {
namespace {

bool has_fp32_products(const Node& node) {
    return node.conv() && node.conv()->arithmetic.products == Number::single;
}

} // namespace

Problem::Problem(Graph lowered, Machine on)
    : graph(std::move(lowered)), machine(std::move(on)),
      halves(uses_halves(machine.math) && std::ranges::none_of(graph, has_fp32_products)) {}

int Problem::cells_of(NodeId step) const {
    const Number storage = graph[step].storage;
    int block = channels_per_cell(storage);
    if (uses_matrices(machine.math))
        block = std::max({block, step == last_step() ? 0 : machine.shape_for(storage).k,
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
        return fmt::format("{0}: {1}x{1} convolution, {2} to {3} channels", node.name, conv->kernel,
                           conv->inputs, node.channels);
    return fmt::format("{}: elementwise on {} channels", node.name, node.channels);
}

} // namespace upshade
