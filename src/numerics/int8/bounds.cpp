#include "numerics/int8/bounds.h"

#include <algorithm>
#include <cmath>

namespace upshade {

std::vector<Clip> value_bounds(const Graph& graph) {
    std::vector<Clip> bounds;
    for (const Node& node : graph) {
        Clip inputs{INFINITY, -INFINITY};
        for (const NodeId input : node.inputs)
            inputs = {std::min(inputs.low, bounds[input].low),
                      std::max(inputs.high, bounds[input].high)};
        bounds.push_back(std::visit(
            Overloaded{
                [&](const Clip& clip) {
                    return Clip{std::clamp(inputs.low, clip.low, clip.high),
                                std::clamp(inputs.high, clip.low, clip.high)};
                },
                [&](const Concat&) { return inputs; }, [](const Sigmoid&) { return Clip{0, 1}; },
                [](const Tanh&) { return Clip{-1, 1}; }, [](const Erf&) { return Clip{-1, 1}; },
                [](const Softplus&) { return Clip{}; }, [](const Sqrt&) { return Clip{}; },
                [](const auto&) { return Clip{-INFINITY, INFINITY}; }},
            node.operation));
    }
    return bounds;
}

} // namespace upshade
