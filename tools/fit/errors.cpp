#include "fit/errors.h"

#include "core/parallel.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace upshade::fit {
namespace {

struct Priced {
    const Measurement* measured;
    double estimate;

    NodeId first() const { return measured->pass.steps.front(); }
    NodeId last() const { return measured->pass.steps.back(); }
};

/// Of the differences of log(estimate / time) from their mean.
double squared_errors(const std::vector<Priced>& passes) {
    double sum = 0;
    double squares = 0;
    for (const auto& [measured, estimate] : passes) {
        const double error = std::log(estimate / measured->ms);
        sum += error;
        squares += error * error;
    }
    return std::max(squares - sum * sum / static_cast<double>(passes.size()), 0.0);
}

/// All sequences of passes that compute the same steps, each weighed by exp(-estimate / tie).
struct Sequences {
    double weight = 0;
    double weighed_ms = 0;
    double fastest_ms = INFINITY;
    double least_estimate = INFINITY;

    void add(const Sequences& others) {
        weight += others.weight;
        weighed_ms += others.weighed_ms;
        fastest_ms = std::min(fastest_ms, others.fastest_ms);
        least_estimate = std::min(least_estimate, others.least_estimate);
    }
    Sequences then(const Priced& pass, double tie) const {
        const double factor = std::exp(-pass.estimate / tie);
        const double ms = pass.measured->ms;
        return {weight * factor, (weighed_ms + weight * ms) * factor, fastest_ms + ms,
                least_estimate + pass.estimate};
    }
};

/// `passes` are one network's, in the order of their last steps.
Sequences whole_plans(const std::vector<Priced>& passes, double tie) {
    std::map<std::pair<std::string_view, NodeId>, Sequences> up_to;
    Sequences plans;
    for (const Priced& pass : passes) {
        const std::string_view program = pass.measured->program;
        const Sequences before =
            pass.first() == 1 ? Sequences{1, 0, 0, 0} : up_to[{program, pass.first() - 1}];
        (pass.measured->pass.writes_output ? plans : up_to[{program, pass.last()}])
            .add(before.then(pass, tie));
    }
    return plans;
}

/// Zero if the passes make up no plan.
double regret_of(std::vector<Priced> passes) {
    std::ranges::sort(passes, {}, &Priced::last);
    const double least = whole_plans(passes, INFINITY).least_estimate;
    if (std::isinf(least))
        return 0;
    const Sequences plans = whole_plans(passes, 0.02 * least);
    return std::log(plans.weighed_ms / plans.weight / plans.fastest_ms);
}

} // namespace

Errors errors_of(const GpuProfile& profile, const std::vector<Measurement>& passes) {
    // These two are preferences, which no timestamp shows.
    GpuProfile timed = profile;
    timed.plane_move_cycles = 0;
    timed.slow_loop_instructions = INFINITY;
    std::vector<Priced> all(passes.size());
    parallel_for(static_cast<int>(all.size()), [&](int i) {
        all[i] = {&passes[i], cost_on(timed, *passes[i].problem, passes[i].pass).total()};
    });
    std::map<std::string_view, std::vector<Priced>> networks;
    for (const Priced& pass : all)
        networks[pass.measured->network].push_back(pass);

    double within = 0;
    double regret = 0;
    for (const auto& [name, own] : networks) {
        within += squared_errors(own);
        // An exported shader knows neither the cores nor the smaller matrices.
        std::vector<Priced> exported = own;
        std::erase_if(exported, [](const Priced& priced) {
            const Machine& machine = priced.measured->problem->machine;
            return priced.measured->pass.stream() || machine.shape != default_shape(machine.math);
        });
        regret += (regret_of(own) + regret_of(exported)) / 2 * static_cast<double>(own.size());
    }
    const auto count = static_cast<double>(all.size());
    return {std::sqrt(squared_errors(all) / count), std::sqrt(within / count), regret / count};
}

} // namespace upshade::fit
