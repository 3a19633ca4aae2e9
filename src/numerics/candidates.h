#pragma once

// The numerics that the search for precision chooses between, and how accurate each is.

#include "numerics/precision.h"
#include "numerics/test_set.h"

#include <set>

namespace upshade::numerics {

/// One way to trade a network's accuracy for speed. Layers that it does not name have fp32 sums.
struct Candidate {
    Number floats = Number::single;
    Rescaling rescaling = Rescaling::large;
    LayerSet half_sums;
    /// Of the other layers, those whose sums stay in fp16 but are blocked.
    LayerSet blocked_sums;
    LayerSet int8;
    bool balanced_weights = false;
    /// As in Numerics.
    LayerSet half_products;

    auto operator<=>(const Candidate&) const = default;
};

/// Answers questions about candidates, each with as few simulations as it takes. The answers are
/// those that simulating every picture would give.
class Candidates {
public:
    /// The arguments must outlive this.
    Candidates(const Graph& graph, const PrecisionOptions& options, const Progress& progress);

    /// Makes int8 available, and returns the layers that can have it.
    LayerSet calibrate();
    Numerics numerics(const Candidate& candidate);
    Graph lowered(const Candidate& candidate);

    /// Unless `decided` stops it early. Then it is the best that the accuracy could have been.
    Accuracy accuracy(const Candidate& candidate, const Decided& decided = {});
    bool reaches(const Candidate& candidate, const Accuracy& goal);
    /// On the picture that suits each least.
    bool is_better(const Candidate& candidate, const Candidate& other);

    std::vector<PictureId> decisive_pictures(const Candidate& candidate);
    double squared_error(const Candidate& candidate, const std::vector<PictureId>& pictures);

    /// The first step whose rounding, with that of those before it, misses the goal.
    NodeId first_step_to_miss(const Candidate& candidate, const Accuracy& goal);

    /// As in TestSet.
    void add_rare_patterns(const Candidate& candidate);
    int remove_unstable(const Candidate& candidate, const Accuracy& goal);

private:
    Int8Layers int8_layers(const LayerSet& layers) const;
    const Statistics& statistics(const LayerSet& int8);
    Scores& scores(Candidate candidate);
    void simulate(const Candidate& candidate, const std::function<void(const Simulation&)>& use);

    const Graph& graph_;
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
