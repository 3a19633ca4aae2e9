#include "compile/arrangement.h"

#include "compile/machines.h"
#include "core/parallel.h"
#include "schedule/fusion.h"

#include <algorithm>
#include <cmath>

namespace upshade {

std::vector<Arrangement> arrangements_of(const Graph& graph, const Machine& machine) {
    std::vector<Arrangement> found{{}};
    const auto consider = [&](const Arrangement& arrangement) {
        if (rearrange(graph, arrangement))
            found.push_back(arrangement);
    };
    const bool matrices = uses_matrices(machine.math);
    const Folding plain = rearrange(graph, {Folding::plain}) ? Folding::plain : Folding::none;
    // Calibration would put a running sum through int8 at every layer.
    if (!uses_int8(machine.math)) {
        for (const int at_once : {1, 2, 3})
            consider({plain, at_once});
        for (auto i = std::ssize(found) - 1; matrices && i >= 0; --i)
            consider({plain, found[i].running_sums, true});
        // A carried sum is free in a matrix's spare columns, or in a cell's spare channels.
        for (auto i = std::ssize(found) - 1; i > 0; --i)
            consider({plain, found[i].running_sums, found[i].mirrored_pairs,
                      matrices ? machine.shape.n : channels_per_cell(Number::half)});
    }
    consider({Folding::plain});
    consider({Folding::stems});
    // Matrix units add no border terms.
    if (!matrices)
        consider({Folding::all});
    return found;
}

int fastest_arrangement(const Graph& graph, std::span<const Arrangement> arrangements,
                        const Machine& machine, KernelLimits kernels) {
    if (arrangements.size() == 1)
        return 0;
    // Whether layers can have these is not known before the precision check.
    kernels.most_winograd_weights = kernels.most_two_sum_weights = 0;
    const Numerics fastest{.floats = uses_halves(machine.math) ? Number::half : Number::single};
    std::vector<double> costs(arrangements.size());
    parallel_for(static_cast<int>(costs.size()), [&](int i) {
        const Problem problem(lower(rearrange(graph, arrangements[i]).value(), kernels, fastest,
                                    shaping_for(graph, machine)),
                              machine);
        const Result<std::vector<Pass>> passes = fuse(problem, {});
        costs[i] = passes ? total_cost(*passes) : INFINITY;
    });
    return static_cast<int>(std::ranges::min_element(costs) - costs.begin());
}

} // namespace upshade
