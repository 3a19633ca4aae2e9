#include "numerics/precision.h"

#include "core/error.h"
#include "core/text.h"
#include "numerics/candidates.h"
#include "numerics/thresholds.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace upshade {
namespace {

using numerics::Candidate;
using numerics::Candidates;

/// The weight table adds one to each float's exponent.
std::optional<Error> huge_constant(const Graph& steps) {
    for (const Node& step : steps) {
        if (!step.conv())
            continue;
        auto vectors = step.conv()->channel_vectors();
        vectors.push_back(&step.conv()->weights);
        for (const auto* values : vectors)
            for (const float value : *values)
                if (!(std::abs(value) <= 0x1p126F))
                    return refusal("layer {}: a weight or bias of {} is beyond fp32",
                                   quote(step.name), value);
    }
    return std::nullopt;
}

LayerSet convolutions_of(const Graph& graph) {
    LayerSet all;
    for (NodeId id = 0; id < graph.size(); ++id)
        if (graph[id].conv())
            all.insert(id);
    return all;
}

class PrecisionSearch {
public:
    PrecisionSearch(const Graph& graph, const PrecisionOptions& options, const Progress& progress)
        : graph_(graph), options_(options), candidates_(graph, options, progress) {}

    Result<CheckedNumerics> run() {
        const Accuracy& required = thresholds_.required;
        const Candidate as_asked = in_floats(options_.floats);
        Precision precision{.unstable_pictures = unstable_pictures_,
                            .unstable_psnr = unstable_psnr_};
        Candidate best = needs_fp32(as_asked) ? partly_in_fp32() : as_asked;
        if (!candidates_.reaches(best, required)) {
            if (remove_unstable(least_bad(as_asked)))
                return run();
            best = least_bad(best);
        }
        if (options_.int8) {
            Candidate all_int8 = best;
            all_int8.int8 = candidates_.calibrate();
            look_for_rare_patterns(all_int8, thresholds_.int8_goal);
            best = widest(best, &Candidate::int8, all_int8.int8, thresholds_.int8_goal);
            precision.int8_share = macs_of(best.int8) / std::max(macs_of(layers_), 1.0);
            precision.returned_layers = static_cast<int>(all_int8.int8.size() - best.int8.size());
        }
        if (best.floats != options_.floats)
            precision.fp32_share = 1 - macs_of(best.half_products) / macs_of(layers_);
        precision.accuracy = candidates_.accuracy(best);
        if (!precision.accuracy.reaches(required))
            return refuse(best);
        if (const std::optional<Error> huge = huge_constant(candidates_.lowered(best)))
            return *huge;
        return CheckedNumerics{candidates_.numerics(best), precision};
    }

private:
    /// Matrix units add several before they round.
    bool rounds_every_product(Number floats) const {
        return floats == Number::half && options_.kernels.products_per_rounding == 0;
    }

    /// Whether the best that fp16 can do is too little, and fp32 may take its place.
    bool needs_fp32(const Candidate& in_halves) {
        if (options_.int8 || options_.fp32_sums || !rounds_every_product(options_.floats))
            return false;
        Accuracy goal = thresholds_.required;
        if (!candidates_.reaches(in_halves, goal))
            return true;
        // Rare patterns refuse no shader, but are worth fp32 if that mends them.
        goal.rare_psnr = goal.hard_psnr;
        return !candidates_.reaches(in_halves, goal) &&
               candidates_.reaches(in_floats(Number::single), goal);
    }

    /// With fp32 products in only the layers that need them.
    Candidate partly_in_fp32() {
        Candidate best = in_floats(Number::single);
        const std::optional<Accuracy> goal = attainable(thresholds_, candidates_.accuracy(best));
        if (!goal)
            return best;
        best.half_sums = {};
        best.balanced_weights = true;
        best = widest(best, &Candidate::half_products, layers_, *goal);
        best = widest(best, &Candidate::blocked_sums, best.half_products, *goal);
        return widest(best, &Candidate::half_sums, best.half_products, *goal);
    }

    /// The last resort. False if there is nothing to remove.
    bool remove_unstable(const Candidate& candidate) {
        if (unstable_pictures_ == 0)
            unstable_psnr_ = std::max(0.0, candidates_.accuracy(candidate).lowest_psnr());
        const int count = candidates_.remove_unstable(candidate, thresholds_.float_goal);
        unstable_pictures_ += count;
        return count > 0;
    }

    double macs_of(const LayerSet& layers) const {
        double macs = 0;
        for (const NodeId id : layers)
            macs += std::max(graph_[id].macs(), 0.01);
        return macs;
    }

    /// They have lain up to 18 dB under the typical hard picture.
    void look_for_rare_patterns(const Candidate& candidate, const Accuracy& goal) {
        const auto is_at_risk = [&](const Accuracy& at_best) {
            return at_best.typical_hard_psnr <= goal.rare_psnr + 18;
        };
        if (is_at_risk(candidates_.accuracy(candidate, is_at_risk)))
            candidates_.add_rare_patterns(candidate);
    }

    static Candidate rescaled(Candidate candidate) {
        candidate.rescaling = Rescaling::all;
        return candidate;
    }

    static Candidate balanced(Candidate candidate) {
        candidate.balanced_weights = candidate.floats != Number::single;
        return candidate;
    }

    /// Tries what costs the shader no time, as long as the goal is not reached.
    Candidate refined(Candidate best) {
        for (const auto refine : {rescaled, balanced})
            if (!candidates_.reaches(best, thresholds_.float_goal) &&
                candidates_.is_better(refine(best), best))
                best = refine(best);
        return best;
    }

    /// Whether no refinement is accurate enough. One bad picture each shows that, whereas it takes
    /// all pictures to tell which is best.
    bool is_hopeless(const Candidate& candidate) {
        const std::vector all{candidate, rescaled(candidate), balanced(candidate),
                              balanced(rescaled(candidate))};
        return std::ranges::none_of(all, [&](const Candidate& one) {
            return candidates_.reaches(one, thresholds_.required);
        });
    }

    /// Finishes what `in_floats` gave up on.
    Candidate least_bad(const Candidate& candidate) {
        return is_hopeless(candidate) ? refined(candidate) : candidate;
    }

    /// The fastest candidate without int8 that reaches the goal, or else is as good as any. A
    /// hopeless one is not refined.
    Candidate in_floats(Number floats) {
        Accuracy goal = thresholds_.float_goal;
        const LayerSet& all = layers_;
        Candidate fastest{floats, Rescaling::large, options_.fp32_sums == true ? LayerSet() : all};
        look_for_rare_patterns(fastest, goal);
        if (candidates_.reaches(fastest, goal))
            return fastest;
        if (options_.fp32_sums || floats == Number::single)
            return is_hopeless(fastest) ? fastest : refined(fastest);

        const bool can_block = rounds_every_product(floats);
        Candidate best{.floats = floats, .blocked_sums = can_block ? all : LayerSet()};
        if (!candidates_.reaches(best, goal)) {
            Candidate float_sums{floats};
            if (is_hopeless(float_sums))
                return float_sums;
            best = refined(float_sums);
            const auto lower_goal = attainable(thresholds_, candidates_.accuracy(best));
            if (!lower_goal)
                return best;
            goal = *lower_goal;
            if (can_block)
                best = widest(best, &Candidate::blocked_sums, all, goal);
        }
        return widest(best, &Candidate::half_sums, all, goal);
    }

    /// A cheaper kind of arithmetic, as the layers that have it.
    using Kind = LayerSet Candidate::*;

    static Candidate with(Candidate candidate, Kind kind, const LayerSet& layers) {
        (candidate.*kind).insert(layers.begin(), layers.end());
        return candidate;
    }

    /// The layers in groups, first those that lose least for the work that they speed up.
    std::vector<LayerSet> ranked_groups(const Candidate& safe, Kind kind, const LayerSet& layers) {
        // Groups keep the time linear in the network's depth.
        constexpr std::size_t most_groups = 12;
        std::vector<LayerSet> groups(std::min(layers.size(), most_groups));
        std::size_t index = 0;
        for (const NodeId id : layers)
            groups[index++ * groups.size() / layers.size()].insert(id);
        const auto pictures = candidates_.decisive_pictures(with(safe, kind, layers));
        const double floor = candidates_.squared_error(safe, pictures);
        // A smaller change of the error is chance, and must not put a light layer first.
        constexpr double noise = 0.2;
        std::multimap<double, LayerSet> ranked;
        for (const LayerSet& group : groups) {
            const double error = candidates_.squared_error(with(safe, kind, group), pictures);
            ranked.emplace((std::max(error - floor, 0.0) + noise * floor) / macs_of(group), group);
        }
        std::ranges::copy(std::views::values(ranked), groups.begin());
        return groups;
    }

    /// Gives one kind of arithmetic to as many of the layers as the goal allows. `safe` has it in
    /// none.
    Candidate widest(Candidate safe, Kind kind, const LayerSet& layers, const Accuracy& goal) {
        const auto add = [&](const LayerSet& more) {
            const Candidate wider = with(safe, kind, more);
            const bool reaches = candidates_.reaches(wider, goal);
            if (reaches)
                safe = wider;
            return reaches;
        };
        if (layers.empty() || add(layers))
            return safe;
        // The first or the last layer is often to blame, and is little of the work.
        LayerSet heavier = layers;
        heavier.erase(std::ranges::min(layers, {}, [&](NodeId id) { return macs_of({id}); }));
        if (add(heavier))
            return safe;

        const std::vector<LayerSet> groups = ranked_groups(safe, kind, layers);
        std::size_t bad = groups.size();
        for (std::size_t good = 0; good + 1 < bad;) {
            // Often one layer alone is to blame, and errors are too noisy for halving to find that.
            const std::size_t count = bad == groups.size() ? bad - 1 : (good + bad) / 2;
            LayerSet more;
            for (std::size_t i = good; i < count; ++i)
                more.insert(groups[i].begin(), groups[i].end());
            (add(more) ? good : bad) = count;
        }
        // The ranking is noisy too, so the next few get a chance without the one that failed.
        for (std::size_t i = bad; i < std::min(bad + 3, groups.size()); ++i)
            add(groups[i]);
        return safe;
    }

    Error refuse(const Candidate& best) {
        const Accuracy& required = thresholds_.required;
        const Graph steps = candidates_.lowered(best);
        const NodeId blamed = candidates_.first_step_to_miss(best, required);
        return refusal(
            "{} loses too much in fp16: the shader would give {}; expected at least {:g} dB on "
            "average and {:g} dB on any, with a worst pixel of {:.0f}. {}--min-psnr accepts less",
            blamed == Graph::picture
                ? fmt::format("layer {} magnifies the picture so that it", quote(steps[1].name))
                : "layer " + quote(steps[blamed].name),
            to_string(candidates_.accuracy(best)), required.psnr, required.hard_psnr,
            required.worst_pixel,
            best.floats == Number::single ? "" : "--math fp32 may do better, and ");
    }

    const Graph& graph_;
    const LayerSet layers_ = convolutions_of(graph_);
    const PrecisionOptions& options_;
    const Thresholds thresholds_ =
        thresholds_for(options_.int8, rounds_every_product(options_.floats), options_.min_psnr);
    Candidates candidates_;
    int unstable_pictures_ = 0;
    double unstable_psnr_ = 0;
};

} // namespace

std::string to_string(const Precision& precision) {
    std::string text = to_string(precision.accuracy);
    if (const Accuracy& found = precision.accuracy; found.rare_psnr < found.lowest_psnr() - 2)
        text += fmt::format("; a few rare patterns fall to {:.0f} dB", found.rare_psnr);
    if (precision.fp32_share > 0)
        text += fmt::format("; {:.0f}% of the work in fp32, since fp16 loses too much",
                            std::ceil(100 * precision.fp32_share));
    if (precision.int8_share)
        text += fmt::format("; {:.0f}% of the work in int8", 100 * *precision.int8_share);
    if (const int count = precision.returned_layers; count > 0)
        text += fmt::format(", {} layer{} moved back to fp16", count, count == 1 ? "" : "s");
    if (const int count = precision.unstable_pictures; count > 0)
        text +=
            fmt::format("; not counting {} hard picture{} on which the network itself is unstable, "
                        "and the shader falls to {:.0f} dB",
                        count, count == 1 ? "" : "s", precision.unstable_psnr);
    return text;
}

Result<CheckedNumerics> choose_numerics(const Graph& graph, const PrecisionOptions& options,
                                        const Progress& progress) {
    return PrecisionSearch(graph, options, progress).run();
}

} // namespace upshade
