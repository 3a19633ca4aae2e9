#include "numerics/candidates.h"

#include "numerics/int8/quantise.h"

#include <algorithm>
#include <ranges>

namespace upshade::numerics {
namespace {

Decided misses(const Accuracy& goal) {
    return [&goal](const Accuracy& at_best) { return !at_best.reaches(goal); };
}

} // namespace

Candidates::Candidates(const Graph& graph, const PrecisionOptions& options,
                       const Progress& progress)
    : graph_(graph), options_(options), progress_(progress),
      test_set_(graph, options.calibration, progress) {}

LayerSet Candidates::calibrate() {
    quantised_ = quantise(graph_, options_.calibration, progress_);
    const auto nodes = std::views::keys(quantised_);
    return {nodes.begin(), nodes.end()};
}

Int8Layers Candidates::int8_layers(const LayerSet& layers) const {
    Int8Layers chosen;
    for (const NodeId id : layers)
        chosen[id] = quantised_.at(id);
    return chosen;
}

const Statistics& Candidates::statistics(const LayerSet& int8) {
    if (!statistics_.contains(int8)) {
        // The steps as the rescaling finds them.
        const Graph steps =
            lower(graph_, {options_.kernels.most_inputs}, {.int8 = int8_layers(int8)});
        std::map<PictureId, Statistics> unkept;
        statistics_[int8] =
            test_set_.statistics(steps, int8.empty() ? picture_statistics_ : unkept);
    }
    return statistics_.at(int8);
}

Numerics Candidates::numerics(const Candidate& candidate) {
    Numerics result{.floats = candidate.floats,
                    .half_products = candidate.half_products,
                    .statistics = statistics({}),
                    .rescaling = candidate.rescaling};
    if (!candidate.int8.empty()) {
        // New statistics take a simulation, which is spared where floats need no rescaling.
        const bool rescales = lower(graph_, options_.kernels, result) !=
                              lower(graph_, options_.kernels, {candidate.floats});
        result.statistics = rescales ? statistics(candidate.int8) : Statistics();
        result.int8 = int8_layers(candidate.int8);
    }
    for (NodeId id = 0; id < graph_.size(); ++id)
        if (graph_[id].conv() && !candidate.half_sums.contains(id))
            (candidate.blocked_sums.contains(id) ? result.blocked_sums : result.fp32_sums)
                .insert(id);
    result.balanced_weights = candidate.balanced_weights;
    result.saturates = unbounded_;
    return result;
}

Graph Candidates::lowered(const Candidate& candidate) {
    return lower(graph_, options_.kernels, numerics(candidate));
}

Scores& Candidates::scores(Candidate candidate) {
    // Candidates that make the same steps share their scores.
    std::erase_if(candidate.blocked_sums,
                  [&](NodeId id) { return candidate.half_sums.contains(id); });
    return scores_[std::move(candidate)];
}

void Candidates::simulate(const Candidate& candidate,
                          const std::function<void(const Simulation&)>& use) {
    const Graph its = lowered(candidate);
    use(Simulation(its));
}

Accuracy Candidates::accuracy(const Candidate& candidate, const Decided& decided) {
    Scores& known = scores(candidate);
    if (!test_set_.is_complete(known) && !(decided && decided(test_set_.at_best(known))))
        simulate(candidate, [&](const Simulation& its) { test_set_.score(its, known, decided); });
    return test_set_.at_best(known);
}

bool Candidates::reaches(const Candidate& candidate, const Accuracy& goal) {
    return accuracy(candidate, misses(goal)).reaches(goal);
}

bool Candidates::is_better(const Candidate& candidate, const Candidate& other) {
    // Whichever may still be the better goes on, so only the winner sees every picture.
    for (double others = test_set_.at_best(scores(other)).lowest_psnr();;) {
        const auto fell_behind = [&](const Accuracy& at_best) {
            return at_best.lowest_psnr() <= others;
        };
        const double own = accuracy(candidate, fell_behind).lowest_psnr();
        if (own > others)
            return true;
        others = accuracy(other, [&](const Accuracy& at_best) {
                     return at_best.lowest_psnr() < own;
                 }).lowest_psnr();
        if (others >= own)
            return false;
    }
}

std::vector<PictureId> Candidates::decisive_pictures(const Candidate& candidate) {
    accuracy(candidate);
    return test_set_.decisive_pictures(scores(candidate));
}

double Candidates::squared_error(const Candidate& candidate,
                                 const std::vector<PictureId>& pictures) {
    Scores& known = scores(candidate);
    if (!std::ranges::all_of(pictures, [&](PictureId id) { return known.contains(id); }))
        simulate(candidate, [&](const Simulation& its) { test_set_.score(its, known, pictures); });
    double sum = 0;
    for (const PictureId id : pictures)
        sum += known.at(id).squared_error;
    return sum / static_cast<double>(pictures.size());
}

NodeId Candidates::first_step_to_miss(const Candidate& candidate, const Accuracy& goal) {
    const Graph its = lowered(candidate);
    return *std::ranges::partition_point(std::views::iota(0, its.size() - 2), [&](NodeId id) {
        Scores partly_rounded;
        test_set_.score({its, id + 1}, partly_rounded, misses(goal));
        return test_set_.at_best(partly_rounded).reaches(goal);
    });
}

void Candidates::add_rare_patterns(const Candidate& candidate) {
    simulate(candidate,
             [&](const Simulation& its) { test_set_.add_rare_patterns(its, scores(candidate)); });
}

int Candidates::remove_unstable(const Candidate& candidate, const Accuracy& goal) {
    accuracy(candidate);
    const int count = test_set_.remove_unstable(scores(candidate), goal);
    if (count > 0) {
        // Every lowered graph changes with the statistics.
        unbounded_ = true;
        statistics_.clear();
        scores_.clear();
    }
    return count;
}

} // namespace upshade::numerics
