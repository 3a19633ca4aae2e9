#include "compile/arrangement.h"

#include "core/error.h"
#include "core/parallel.h"
#include "numerics/rearrange.h"
#include "numerics/rectifiers.h"
#include "schedule/plan.h"

#include <algorithm>
#include <limits>

namespace upshade {
namespace {

/// Infinite if the network does not fit.
double cost_of(const Network& network, const Machine& machine, const PrecisionOptions& options) {
    try {
        Program program = lower(network, {}, options.most_inputs);
        if (options.signed_inputs)
            rectify_when_read(program);
        return estimate({std::move(program), machine}, {});
    } catch (const Error&) {
        return std::numeric_limits<double>::infinity();
    }
}

std::vector<Network> other_arrangements(const Network& network, const Machine& machine,
                                        const PrecisionOptions& options) {
    std::vector<Network> others;
    // Calibration would put a running sum through int8 at every layer.
    if (options.int8)
        return others;
    try {
        for (const int at_once : {1, 2, 3})
            if (auto summed = with_running_sums(network, at_once))
                others.push_back(*std::move(summed));
        for (auto i = std::ssize(others); i >= 0 && uses_matrices(machine.math); --i)
            if (auto mirrored = with_mirrored_pairs(i == 0 ? network : others[i - 1]))
                others.push_back(*std::move(mirrored));
        for (auto i = std::ssize(others) - 1; i >= 0; --i)
            if (auto carried = with_carried_sums(others[i], uses_matrices(machine.math)
                                                                ? machine.shape.n
                                                                : channels_per_cell(Form::half)))
                others.push_back(*std::move(carried));
    } catch (const Error&) {
        // It would pass a limit that the network as it is keeps.
        return {};
    }
    return others;
}

int fastest_of(const Network& network, const std::vector<Network>& others, const Machine& machine,
               const PrecisionOptions& options) {
    if (others.empty())
        return 0;
    std::vector<double> costs(others.size() + 1);
    parallel_for(static_cast<int>(costs.size()), [&](int i) {
        costs[i] = cost_of(i == 0 ? network : others[i - 1], machine, options);
    });
    return static_cast<int>(std::ranges::min_element(costs) - costs.begin());
}

} // namespace

bool has_other_arrangements(const Network& network, const Machine& machine,
                            const PrecisionOptions& options) {
    return !other_arrangements(network, machine, options).empty();
}

ProvenProgram prove_fastest(const Network& network, const Machine& machine,
                            const PrecisionOptions& options, std::optional<int> chosen,
                            const Progress& progress) {
    const std::vector<Network> others = other_arrangements(network, machine, options);
    if (chosen > std::ssize(others))
        fail_usage("--tune arrangement: this network has only {}", others.size() + 1);
    const int index = chosen ? *chosen : fastest_of(network, others, machine, options);
    if (index == 0)
        return prove_precision(network, options, progress);
    try {
        ProvenProgram proven = prove_precision(others[index - 1], options, progress);
        proven.arrangement = index;
        return proven;
    } catch (const Error&) {
        if (chosen)
            throw;
        // It rounds more often than the network as it is.
        return prove_precision(network, options, progress);
    }
}

} // namespace upshade
