#pragma once

// The pictures that lowered graphs are compared with their network on. No calibration has seen
// them.
//
// A simulation of one picture is the unit of cost, so each is made once at most, and only while it
// can still change an answer.

#include "core/progress.h"
#include "numerics/accuracy.h"
#include "numerics/simulation.h"
#include "numerics/statistics.h"

#include <map>
#include <optional>

namespace upshade::numerics {

using PictureId = int;

struct Score {
    /// Of the result in a texture of halves, as in Accuracy.
    double psnr = 0;
    double worst_pixel = 0;
    /// The mean before that rounding, which would hide small differences between lowered graphs.
    double squared_error = 0;
};

/// Of one lowered graph, on the pictures that it has been simulated on so far.
using Scores = std::map<PictureId, Score>;

/// Whether a question is answered, given the best that the accuracy can still turn out to be.
using Decided = std::function<bool(const Accuracy& at_best)>;

class TestSet {
public:
    /// The graph and `progress` must outlive this.
    TestSet(const Graph& graph, const std::vector<Image>& users_pictures, const Progress& progress);

    /// Counts the pictures that have no score as perfect. With all scores it is the accuracy.
    Accuracy at_best(const Scores& scores) const;
    bool is_complete(const Scores& scores) const;

    /// Adds scores until `decided`, or until they are complete.
    void score(const Simulation& simulation, Scores& scores, const Decided& decided);
    /// Adds the scores of these pictures.
    void score(const Simulation& simulation, Scores& scores, std::vector<PictureId> pictures);

    /// The few pictures that bear most on complete scores.
    std::vector<PictureId> decisive_pictures(const Scores& scores) const;

    /// Without any rounding. `known` keeps each picture's, for another call with these steps.
    Statistics statistics(const Graph& steps, std::map<PictureId, Statistics>& known) const;

    /// Tries many random patterns, and adds the simulation's worst ones to the set.
    void add_rare_patterns(const Simulation& simulation, Scores& scores);
    /// Removes the hard pictures whose complete scores miss `goal` and on which the network itself
    /// is unstable, since they have no right result. Returns their number.
    int remove_unstable(const Scores& scores, const Accuracy& goal);

private:
    enum class Kind { ordinary, hard, finest, rare };
    struct Picture {
        Kind kind;
        Image input;
        Image expected;
        double last_psnr = std::numeric_limits<double>::infinity();
        std::optional<bool> unstable;
    };

    std::vector<PictureId> load(Kind kind, std::vector<Image> inputs);
    std::vector<PictureId> members_of(std::initializer_list<Kind> kinds) const;
    /// In parallel and with progress, until `work` returns false.
    void for_each(std::string_view task, const std::vector<PictureId>& pictures,
                  const std::function<bool(PictureId)>& work) const;
    void add_scores(const Simulation& simulation, Scores& scores, std::vector<PictureId> pictures,
                    const Decided& decided);
    std::vector<PictureId> unstable_among(const std::vector<PictureId>& pictures);

    const Graph& graph_;
    const Progress& progress_;
    std::vector<Picture> pictures_;
    /// Those that count, in the order of their kinds. A rare one is here once for each search that
    /// found it.
    std::vector<PictureId> members_;
    std::vector<PictureId> random_patterns_;
    int simulations_ = 0;
};

} // namespace upshade::numerics
