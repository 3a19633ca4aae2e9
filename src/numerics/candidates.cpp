#include "numerics/candidates.h"

#include "numerics/rectifiers.h"

#include <algorithm>
#include <ranges>

namespace upshade::numerics {
namespace {

Decided misses(const Accuracy& goal) {
    return [&goal](const Accuracy& at_best) { return !at_best.reaches(goal); };
}

} // namespace

Candidates::Candidates(const Network& network, const PrecisionOptions& options,
                       const Progress& progress)
    : network_(network), options_(options), progress_(progress),
      test_set_(network, options.calibration, progress) {}

LayerSet Candidates::calibrate() {
    quantised_ = quantise(network_, options_.calibration, progress_);
    const auto nodes = std::views::keys(quantised_);
    return {nodes.begin(), nodes.end()};
}

Int8Layers Candidates::int8_layers(const Candidate& candidate) const {
    Int8Layers layers;
    for (const NodeId id : candidate.int8)
        layers[id] = quantised_.at(id);
    return layers;
}

void Candidates::choose_sums(Step& step, const Candidate& candidate) const {
    auto& work = std::get<Convolution>(step.work);
    if (candidate.arithmetic == Arithmetic::fp32 || work.int8)
        return;
    const bool careful = work.node != 0 && !candidate.half_sums.contains(work.node);
    work.float_sums |= careful && (!candidate.by_turns.contains(work.node) || step.is_stem());
    if (candidate.arithmetic != Arithmetic::fp16 || work.float_sums || step.is_stem())
        return;
    work.by_turns = careful;
    const auto weights = std::ssize(work.conv.weights);
    // One quad of outputs saves little more than the operands cost, and the sum of two saturated
    // values would overflow.
    work.winograd = !careful && weights <= options_.most_winograd_weights &&
                    work.conv.kernel == 3 && work.conv.outputs > 4 && !unbounded_;
    // Pairs of rows leave registers for two sums only in narrow layers.
    work.two_sums =
        weights <= options_.most_two_sum_weights && (!work.winograd || work.conv.outputs <= 8);
}

const Statistics& Candidates::statistics(const Program& program, const LayerSet& int8) {
    if (!statistics_.contains(int8)) {
        std::map<PictureId, Statistics> unkept;
        statistics_[int8] =
            test_set_.statistics(program, int8.empty() ? picture_statistics_ : unkept);
    }
    return statistics_.at(int8);
}

Program Candidates::program(const Candidate& candidate) {
    const auto rescale_for = [&](Program& lowered, const LayerSet& int8) {
        return rescale(lowered, statistics(lowered, int8), candidate.arithmetic,
                       candidate.rescaling);
    };
    Program result = lower(network_, {}, options_.most_inputs);
    const bool rescaled = rescale_for(result, {});
    if (!candidate.int8.empty()) {
        result = lower(network_, int8_layers(candidate), options_.most_inputs);
        if (rescaled)
            rescale_for(result, candidate.int8);
    }
    for (Step& step : result.steps)
        if (step.convolution())
            choose_sums(step, candidate);
    result.products_per_rounding = options_.products_per_rounding;
    if (options_.signed_inputs)
        rectify_when_read(result);
    if (candidate.balanced_weights)
        balance_weights(result);
    if (unbounded_)
        saturate(result);
    return result;
}

Scores& Candidates::scores(Candidate candidate) {
    // Candidates that make the same program share their scores.
    std::erase_if(candidate.by_turns, [&](NodeId id) { return candidate.half_sums.contains(id); });
    return scores_[std::move(candidate)];
}

void Candidates::simulate(const Candidate& candidate,
                          const std::function<void(const Simulation&)>& use) {
    const Program its = program(candidate);
    use(Simulation(its, candidate.arithmetic, its.last() + 1));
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

StepId Candidates::first_step_to_miss(const Candidate& candidate, const Accuracy& goal) {
    const Program its = program(candidate);
    return *std::ranges::partition_point(std::views::iota(0, its.last()), [&](StepId id) {
        Scores partly_rounded;
        test_set_.score({its, candidate.arithmetic, id + 1}, partly_rounded, misses(goal));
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
        // Every program changes with the statistics.
        unbounded_ = true;
        statistics_.clear();
        scores_.clear();
    }
    return count;
}

} // namespace upshade::numerics
