#pragma once

// The programs that the search for precision chooses between, and how accurate each is.

#include "numerics/precision.h"
#include "numerics/rescaling.h"
#include "numerics/test_set.h"

#include <set>

namespace upshade::numerics {

/// Convolutions, by their nodes.
using LayerSet = std::set<NodeId>;

/// One way to trade a network's accuracy for speed. Layers that it does not name have fp32 sums.
struct Candidate {
    Arithmetic arithmetic = Arithmetic::fp32;
    Rescaling rescaling = Rescaling::large;
    LayerSet half_sums;
    /// Of the other layers, those whose sums stay in fp16 but are gathered by turns.
    LayerSet by_turns;
    LayerSet int8;
    bool balanced_weights = false;

    auto operator<=>(const Candidate&) const = default;
};

/// Answers questions about candidates, each with as few simulations as it takes. The answers are
/// those that simulating every picture would give.
class Candidates {
public:
    /// The arguments must outlive this.
    Candidates(const Network& network, const PrecisionOptions& options, const Progress& progress);

    /// Makes int8 available, and returns the layers that can have it.
    LayerSet calibrate();
    Int8Layers int8_layers(const Candidate& candidate) const;
    Program program(const Candidate& candidate);

    /// Unless `decided` stops it early. Then it is the best that the accuracy could have been.
    Accuracy accuracy(const Candidate& candidate, const Decided& decided = {});
    bool reaches(const Candidate& candidate, const Accuracy& goal);
    /// On the picture that suits each least.
    bool is_better(const Candidate& candidate, const Candidate& other);

    std::vector<PictureId> decisive_pictures(const Candidate& candidate);
    double squared_error(const Candidate& candidate, const std::vector<PictureId>& pictures);

    /// The first step whose rounding, with that of those before it, misses the goal.
    StepId first_step_to_miss(const Candidate& candidate, const Accuracy& goal);

    /// As in TestSet.
    void add_rare_patterns(const Candidate& candidate);
    int remove_unstable(const Candidate& candidate, const Accuracy& goal);

private:
    void choose_sums(Step& step, const Candidate& candidate) const;
    const Statistics& statistics(const Program& program, const LayerSet& int8);
    Scores& scores(Candidate candidate);
    void simulate(const Candidate& candidate, const std::function<void(const Simulation&)>& use);

    const Network& network_;
    const PrecisionOptions& options_;
    const Progress& progress_;
    TestSet test_set_;
    Int8Layers quantised_;
    /// Whether the network was found unstable, so that no statistics bound its values.
    bool unbounded_ = false;
    std::map<Candidate, Scores> scores_;
    /// By the layers in int8.
    std::map<LayerSet, Statistics> statistics_;
    /// Without int8. They outlast the removal of pictures.
    std::map<PictureId, Statistics> picture_statistics_;
};

} // namespace upshade::numerics
