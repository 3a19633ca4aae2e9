#include "core/half.h"
#include "graph/rewrites/each.h"

#include <algorithm>
#include <cmath>

namespace upshade {

void set_arithmetic(Graph& graph, const KernelLimits& kernels, const Numerics& numerics) {
    for (Node& node : graph) {
        if (!node.conv() || node.conv()->arithmetic.int8())
            continue;
        const Conv& conv = *node.conv();
        Arithmetic& arithmetic = node.conv()->arithmetic;
        arithmetic.products = numerics.floats_of(node);
        if (arithmetic.products == Number::single) {
            // A light one may share its pass with layers in fp16.
            if (node.is_light())
                arithmetic.accumulation = Accumulation::fp32;
            continue;
        }
        const bool blocked = numerics.blocked_sums.contains(node.origin);
        if (numerics.fp32_sums.contains(node.origin) || (blocked && node.is_light()))
            arithmetic.accumulation = Accumulation::fp32;
        if (node.is_light())
            continue;
        arithmetic.products_per_rounding = kernels.products_per_rounding;
        if (kernels.products_per_rounding > 0 || arithmetic.fp32_sums())
            continue;
        arithmetic.accumulation = blocked ? Accumulation::blocked : Accumulation::plain;
        const auto weights = std::ssize(conv.weights);
        // Four outputs save little more than the operands cost, and the sum of two saturated
        // values would overflow.
        arithmetic.winograd = !blocked && weights <= kernels.most_winograd_weights &&
                              conv.kernel == 3 && conv.outputs > 4 && !numerics.saturates;
        // Pairs of rows leave registers for two sums only in narrow layers.
        arithmetic.two_sums =
            weights <= kernels.most_two_sum_weights && (!arithmetic.winograd || conv.outputs <= 8);
    }
}

void balance_weights(Graph& graph) {
    for (Node& node : graph) {
        Conv* conv = node.conv();
        if (!conv || conv->arithmetic.products != Number::half ||
            (node.is_light() && conv->arithmetic.fp32_sums()))
            continue;
        const std::size_t taps = std::size_t{1} * conv->kernel * conv->kernel;
        for (std::size_t first = 0; first < conv->weights.size(); first += taps) {
            // Smaller weights have finer steps, so they can take up what larger ones lose.
            std::vector<float*> window;
            for (std::size_t i = first; i < first + taps; ++i)
                if (conv->weights[i] != 0)
                    window.push_back(&conv->weights[i]);
            std::ranges::stable_sort(window, {}, [](const float* w) { return -std::abs(*w); });
            float owed = 0;
            for (float* weight : window) {
                const float wanted = *weight + owed;
                *weight = with_half_precision(wanted);
                owed = wanted - *weight;
            }
        }
    }
}

void saturate(Graph& graph) {
    constexpr Clip finite{-0x1p15F, 0x1p15F};
    for (Node& node : graph) {
        if (node.storage != Number::half)
            continue;
        if (Conv* conv = node.conv())
            conv->activation.emplace_back(finite);
        if (auto* formula = std::get_if<Formula>(&node.operation)) {
            const auto result = static_cast<int>(node.inputs.size() + formula->terms.size()) - 1;
            formula->terms.push_back({finite, {result}});
        }
    }
}

} // namespace upshade
