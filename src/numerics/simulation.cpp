#include "numerics/simulation.h"

#include "core/vector_math.h"
#include "graph/border_terms.h"
#include "graph/convolve.h"
#include "machine/cells.h"
#include "numerics/winograd.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <optional>

namespace upshade {
namespace {

Elementwise with_half_constants(Elementwise operation) {
    if (auto* prelu = std::get_if<Prelu>(&operation))
        round_to_halves(prelu->slopes);
    if (auto* affine = std::get_if<Affine>(&operation)) {
        round_to_halves(affine->scale);
        round_to_halves(affine->offset);
    }
    return operation;
}

} // namespace

Simulation::Simulation(const Graph& steps, int rounded_nodes)
    : steps_(steps), rounded_nodes_(rounded_nodes) {
    for (NodeId id = 0; id < steps.size(); ++id)
        if (steps[id].conv()) {
            Conv& conv = products_[id] = *steps[id].conv();
            std::ranges::fill(conv.bias, 0);
            if (has_half_products(id))
                round_to_halves(conv.weights);
        }
}

bool Simulation::has_half_products(NodeId id) const {
    const Arithmetic& arithmetic = steps_[id].conv()->arithmetic;
    return id < rounded_nodes_ && arithmetic.products == Number::half &&
           !(steps_[id].is_light() && arithmetic.fp32_sums());
}

Image Simulation::convolution(const Evaluation& so_far, NodeId id) const {
    const Node& step = steps_[id];
    const Conv& conv = *step.conv();
    const Arithmetic& arithmetic = conv.arithmetic;
    const bool half_sums = has_half_products(id) && !arithmetic.fp32_sums();
    Convolving how{.half_total = half_sums, .zeros = zero_points(steps_, step)};
    if (arithmetic.products_per_rounding > 0) {
        how.float_terms = half_sums ? arithmetic.products_per_rounding : 0;
    } else if (has_half_products(id)) {
        const int depth = channels_per_cell(Number::half);
        const int block = conv.kernel * std::min(conv.inputs, depth);
        how.inputs_by_column = step.is_stem() ? 0 : depth;
        how.two_sums = arithmetic.two_sums;
        how.half_terms = arithmetic.accumulation == Accumulation::plain
                             ? INT_MAX
                             : divide_up(block, arithmetic.two_sums ? 2 : 1);
    }

    const std::optional<Image> joined = joined_inputs(so_far, step);
    const Image& input = joined ? *joined : so_far.values[step.inputs[0]];
    const bool winograd = half_sums && arithmetic.winograd;
    Image result =
        winograd ? winograd_sums(input, conv, how) : convolve(input, products_.at(id), how);
    if (winograd)
        add_border_terms(result, input, conv);
    for (const Elementwise& operation : epilogue_of(conv)) {
        if (half_sums)
            round_to_halves(result.values);
        result = evaluate_elementwise(half_sums ? with_half_constants(operation) : operation,
                                      std::move(result), {});
    }
    return as_stored(step, std::move(result));
}

Image Simulation::run(const Image& picture, const Observer& observer) const {
    return evaluate_graph(steps_, picture, [&](const Evaluation& so_far, NodeId id) {
        const Node& node = steps_[id];
        Image value = node.conv() ? convolution(so_far, id) : evaluate_node(so_far, id);
        if (node.is<Output>())
            return value;
        if (id < rounded_nodes_ && node.storage == Number::int8)
            std::ranges::transform(value.values, value.values.begin(),
                                   [](float v) { return std::rint(v); });
        else if (id < rounded_nodes_)
            round_to_halves(value.values);
        if (observer)
            observer(value);
        return value;
    });
}

} // namespace upshade
