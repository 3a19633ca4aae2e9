#include "graph/rewrites/each.h"
#include "graph/stages.h"

#include <algorithm>

namespace upshade {
namespace {

bool only_repeats(const Conv& conv) {
    if (conv.kernel != 1 || conv.groups > 1 || conv.border_depth > 0 || !conv.sum_scale.empty() ||
        !conv.activation.empty() || !conv.signs.empty() ||
        std::ranges::count(conv.bias, 0.0F) < conv.outputs)
        return false;
    for (int output = 0; output < conv.outputs; ++output)
        for (int input = 0; input < conv.inputs; ++input)
            if (conv.weight(output, input, 0, 0) != (output % conv.inputs == input ? 1.0F : 0.0F))
                return false;
    return true;
}

} // namespace

Graph share_residual(Graph graph) {
    const NodeId last = graph.size() - 2;
    const Conv* conv = graph[last].conv();
    const int shuffle = output_stage(graph).scale * input_stage(graph).unshuffle;
    if (input_stage(graph).colour != Colour::chroma && last > 1 &&
        graph[last].inputs == std::vector{last - 1} && conv && conv->inputs == shuffle * shuffle &&
        only_repeats(*conv)) {
        graph[last + 1].inputs = {last - 1};
        std::get<Output>(graph[last + 1].operation).shared = true;
    }
    return without_unused(std::move(graph));
}

} // namespace upshade
