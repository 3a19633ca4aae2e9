#pragma once

#include "numerics/accuracy.h"
#include "numerics/simulation.h"
#include "numerics/trial_pictures.h"

namespace upshade {

/// What a channel was seen to hold.
struct Values {
    float low = 0;
    float high = 0;
    /// A middling value, and a middling distance from it.
    float centre = 0;
    float spread = 0;
};

/// By step and channel.
using Survey = std::vector<std::vector<Values>>;

struct Verdict {
    Accuracy accuracy;
    /// The few pictures that decided it.
    std::vector<int> telling;
};

/// Holds programs against their network, on pictures that no calibration has seen.
class Trial {
public:
    /// The network must outlive this.
    Trial(const Network& network, const std::vector<Image>& users_pictures);

    Verdict judge(const Simulation& simulation) const;
    /// The mean squared error on a few of the pictures.
    double quick_error(const Simulation& simulation, const std::vector<int>& pictures) const;
    /// Without any rounding.
    Survey survey(const Program& program) const;
    /// Tries many random patterns, and judges the simulation's worst ones from now on.
    void add_rare_patterns(const Simulation& simulation);
    /// Leaves out the hard pictures on which the simulation misses the bar and the network itself
    /// is unstable, since they have no right result. Returns their number.
    int leave_out_unstable(const Simulation& simulation, const Accuracy& bar);

private:
    enum class Kind { ordinary, hard, finest, rare };
    struct Case {
        Kind kind;
        Image picture;
        Image expected;
    };

    int count(Kind kind) const;
    /// The PSNR and the worst pixel.
    std::pair<double, double> score(const Simulation& simulation, const Case& one) const;
    Image run(const Simulation& simulation, const Case& one,
              const Simulation::Observer& observer = {}) const;

    const Network& network_;
    /// In the order of their kinds.
    std::vector<Case> cases_;
};

} // namespace upshade
