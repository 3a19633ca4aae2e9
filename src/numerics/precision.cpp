#include "numerics/precision.h"

#include "core/error.h"
#include "core/text.h"
#include "numerics/bars.h"
#include "numerics/rectifiers.h"
#include "numerics/rescaling.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace upshade {
namespace {

/// Convolutions, by their nodes.
using Layers = std::set<NodeId>;

/// The ways in which a program trades accuracy for speed.
struct Shortcuts {
    Arithmetic arithmetic = Arithmetic::fp32;
    Rescaling rescaling = Rescaling::large;
    Layers half_sums;
    /// Of the other layers, those whose sums stay in fp16 but are gathered by turns.
    Layers by_turns;
    Layers int8;
    bool balanced_weights = false;

    bool operator==(const Shortcuts&) const = default;
};

struct Attempt {
    Shortcuts shortcuts;
    Accuracy accuracy;
    std::vector<int> telling_pictures;
};

class Prover {
public:
    Prover(const Network& network, const PrecisionOptions& options, const Progress& progress)
        : network_(network), options_(options), progress_(progress),
          trial_(network, options.calibration),
          survey_(trial_.survey(lower(network, {}, options.most_inputs))) {}

    ProvenProgram prove() {
        const Accuracy& required = bars_.required;
        Attempt best = in_floats(options_.arithmetic);
        const Attempt as_asked = best;
        Precision precision{.unstable_pictures = unstable_pictures_,
                            .unstable_psnr = unstable_psnr_};
        precision.returned_to_fp32 = !best.accuracy.reaches(required) && !options_.int8 &&
                                     options_.arithmetic == Arithmetic::fp16 &&
                                     !options_.float_sums;
        if (precision.returned_to_fp32)
            best = in_floats(Arithmetic::fp32);
        if (!best.accuracy.reaches(required) && leave_out_unstable(as_asked, bars_.float_goal))
            return prove();
        if (options_.int8) {
            quantised_ = quantise(network_, options_.calibration, progress_);
            const auto nodes = std::views::keys(quantised_);
            Shortcuts bytes = best.shortcuts;
            bytes.int8 = {nodes.begin(), nodes.end()};
            look_for_rare_patterns(bytes, bars_.int8_goal);
            best = widest(attempt(best.shortcuts), &Shortcuts::int8, bytes.int8, bars_.int8_goal);
            precision.int8_share =
                macs_of(best.shortcuts.int8) / std::max<double>(network_.macs(), 1);
            precision.returned_layers =
                static_cast<int>(quantised_.size() - best.shortcuts.int8.size());
        }
        precision.accuracy = best.accuracy;
        if (!best.accuracy.reaches(required))
            refuse(best, required);
        return {program_for(best.shortcuts), int8_layers(best.shortcuts), precision};
    }

private:
    /// The last resort. False if there is nothing to leave out.
    bool leave_out_unstable(const Attempt& attempt, const Accuracy& goal) {
        const auto& [shortcuts, accuracy, telling] = attempt;
        if (unstable_pictures_ == 0)
            unstable_psnr_ = std::max(0.0, accuracy.lowest_psnr());
        const Program program = program_for(shortcuts);
        const int count =
            trial_.leave_out_unstable({program, shortcuts.arithmetic, program.last() + 1}, goal);
        unstable_pictures_ += count;
        attempts_.clear();
        if (count > 0)
            survey_ = trial_.survey(lower(network_, {}, options_.most_inputs));
        return count > 0;
    }

    double macs_of(const Layers& layers) const {
        double macs = 0;
        for (const NodeId id : layers)
            macs +=
                static_cast<double>(std::get<Conv>(network_.nodes()[id].operation).weights.size());
        return macs;
    }

    Int8Layers int8_layers(const Shortcuts& shortcuts) const {
        Int8Layers layers;
        for (const NodeId id : shortcuts.int8)
            layers[id] = quantised_.at(id);
        return layers;
    }

    void choose_sums(Step& step, const Shortcuts& shortcuts) const {
        auto& work = std::get<Convolution>(step.work);
        if (shortcuts.arithmetic == Arithmetic::fp32 || work.int8)
            return;
        const bool careful = work.node != 0 && !shortcuts.half_sums.contains(work.node);
        work.float_sums |= careful && (!shortcuts.by_turns.contains(work.node) || step.is_stem());
        if (shortcuts.arithmetic != Arithmetic::fp16 || work.float_sums || step.is_stem())
            return;
        work.by_turns = careful;
        const auto weights = std::ssize(work.conv.weights);
        // One quad of outputs saves little more than the operands cost, and the sum of two
        // saturated values would overflow.
        work.winograd = !careful && weights <= options_.most_winograd_weights &&
                        work.conv.kernel == 3 && work.conv.outputs > 4 && unstable_pictures_ == 0;
        // Pairs of rows leave registers for two sums only in narrow layers.
        work.two_sums =
            weights <= options_.most_two_sum_weights && (!work.winograd || work.conv.outputs <= 8);
    }

    Program program_for(const Shortcuts& shortcuts) const {
        Program program = lower(network_, {}, options_.most_inputs);
        const bool rescaled = rescale(program, survey_, shortcuts.arithmetic, shortcuts.rescaling);
        if (!shortcuts.int8.empty()) {
            program = lower(network_, int8_layers(shortcuts), options_.most_inputs);
            if (rescaled)
                rescale(program, trial_.survey(program), shortcuts.arithmetic, shortcuts.rescaling);
        }
        for (Step& step : program.steps)
            if (step.convolution())
                choose_sums(step, shortcuts);
        program.products_per_rounding = options_.products_per_rounding;
        if (options_.signed_inputs)
            rectify_when_read(program);
        if (shortcuts.balanced_weights)
            balance_weights(program);
        if (unstable_pictures_ > 0)
            saturate(program);
        return program;
    }

    /// The searches come by some of them twice.
    Attempt attempt(const Shortcuts& shortcuts) {
        if (const auto known = std::ranges::find(attempts_, shortcuts, &Attempt::shortcuts);
            known != attempts_.end())
            return *known;
        const Program program = program_for(shortcuts);
        auto [accuracy, telling] =
            trial_.judge({program, shortcuts.arithmetic, program.last() + 1});
        return attempts_.emplace_back(shortcuts, accuracy, std::move(telling));
    }

    /// They have lain up to 18 dB under the typical hard picture.
    void look_for_rare_patterns(const Shortcuts& shortcuts, const Accuracy& goal) {
        if (attempt(shortcuts).accuracy.typical_hard_psnr > goal.rare_psnr + 18)
            return;
        const Program program = program_for(shortcuts);
        trial_.add_rare_patterns({program, shortcuts.arithmetic, program.last() + 1});
        attempts_.clear();
    }

    /// Tries what costs no time, as long as the goal is not reached.
    Attempt mended(Attempt best, const Accuracy& goal) {
        const auto keep_if_better = [&](const Shortcuts& shortcuts) {
            if (const Attempt other = attempt(shortcuts);
                other.accuracy.lowest_psnr() > best.accuracy.lowest_psnr())
                best = other;
        };
        if (Shortcuts shortcuts = best.shortcuts; !best.accuracy.reaches(goal)) {
            shortcuts.rescaling = Rescaling::all;
            keep_if_better(shortcuts);
        }
        if (Shortcuts shortcuts = best.shortcuts;
            !best.accuracy.reaches(goal) && shortcuts.arithmetic != Arithmetic::fp32) {
            shortcuts.balanced_weights = true;
            keep_if_better(shortcuts);
        }
        return best;
    }

    Attempt in_floats(Arithmetic arithmetic) {
        Accuracy goal = bars_.float_goal;
        Layers all;
        for (NodeId id = 0; id < std::ssize(network_.nodes()); ++id)
            if (std::holds_alternative<Conv>(network_.nodes()[id].operation))
                all.insert(id);
        const Shortcuts fastest{arithmetic, Rescaling::large,
                                options_.float_sums == true ? Layers() : all};
        look_for_rare_patterns(fastest, goal);
        Attempt best = attempt(fastest);
        if (best.accuracy.reaches(goal) || options_.float_sums || arithmetic == Arithmetic::fp32)
            return mended(best, goal);

        const bool has_turns = arithmetic == Arithmetic::fp16;
        best = attempt({.arithmetic = arithmetic, .by_turns = has_turns ? all : Layers()});
        if (!best.accuracy.reaches(goal)) {
            best = mended(attempt({arithmetic}), goal);
            const std::optional<Accuracy> lower_goal = attainable(bars_, best.accuracy);
            if (!lower_goal)
                return best;
            goal = *lower_goal;
            if (has_turns)
                best = widest(best, &Shortcuts::by_turns, all, goal);
        }
        return widest(best, &Shortcuts::half_sums, all, goal);
    }

    /// Gives one kind of shortcut to as many of the layers as the goal allows. `safe` has it in
    /// none.
    Attempt widest(Attempt safe, Layers Shortcuts::* kind, const Layers& layers,
                   const Accuracy& goal) {
        const auto with = [&, base = safe.shortcuts](const Layers& taken) {
            Shortcuts shortcuts = base;
            shortcuts.*kind = taken;
            return shortcuts;
        };
        Attempt all = attempt(with(layers));
        if (all.accuracy.reaches(goal) || layers.empty())
            return all;
        // The first or the last layer is often to blame, and is little of the work.
        Layers heavier = layers;
        heavier.erase(std::ranges::min(layers, {}, [&](NodeId id) { return macs_of({id}); }));
        if (Attempt most = attempt(with(heavier)); most.accuracy.reaches(goal))
            return most;

        // Deep networks are judged in groups of layers, which keeps the time linear in their depth.
        constexpr std::size_t most_groups = 12;
        std::vector<Layers> groups(std::min(layers.size(), most_groups));
        std::size_t index = 0;
        for (const NodeId id : layers)
            groups[index++ * groups.size() / layers.size()].insert(id);
        const auto error = [&](const Layers& taken) {
            const Program program = program_for(with(taken));
            return trial_.quick_error({program, safe.shortcuts.arithmetic, program.last() + 1},
                                      all.telling_pictures);
        };
        // Those first that lose least for the work that they speed up.
        const double floor = error({});
        // A smaller change of the error is chance, and must not put a light layer first.
        constexpr double noise = 0.2;
        std::multimap<double, Layers> ranked;
        for (const Layers& group : groups) {
            progress_("checking precision", static_cast<double>(ranked.size()) / groups.size());
            ranked.emplace((std::max(error(group) - floor, 0.0) + noise * floor) / macs_of(group),
                           group);
        }
        std::ranges::copy(std::views::values(ranked), groups.begin());
        const auto add = [&](std::size_t first, std::size_t end) {
            Layers taken = safe.shortcuts.*kind;
            for (std::size_t i = first; i < end; ++i)
                taken.insert(groups[i].begin(), groups[i].end());
            const Attempt trial = attempt(with(taken));
            if (trial.accuracy.reaches(goal))
                safe = trial;
            return trial.accuracy.reaches(goal);
        };
        std::size_t bad = groups.size();
        for (std::size_t good = 0; good + 1 < bad;) {
            // Often one layer alone is to blame, and errors are too noisy for halving to find that.
            const std::size_t count = bad == groups.size() ? bad - 1 : (good + bad) / 2;
            (add(good, count) ? good : bad) = count;
        }
        // The ranking is noisy too, so the next few get a chance without the one that failed.
        for (std::size_t i = bad; i < std::min(bad + 3, groups.size()); ++i)
            add(i, i + 1);
        progress_("checking precision", 1);
        return safe;
    }

    /// Blames the first step whose rounding, with that of those before it, is too much.
    [[noreturn]] void refuse(const Attempt& best, const Accuracy& required) const {
        const Program program = program_for(best.shortcuts);
        const Arithmetic arithmetic = best.shortcuts.arithmetic;
        const auto steps = std::views::iota(0, program.last());
        const StepId blamed = *std::ranges::partition_point(steps, [&](StepId id) {
            return trial_.judge({program, arithmetic, id + 1}).accuracy.reaches(required);
        });
        fail("{} loses too much in fp16: the shader would give {}; expected at least {:g} dB on "
             "average and {:g} dB on any, with a worst pixel of {:.0f}. {}--min-psnr lowers that "
             "bar",
             blamed == source_step
                 ? fmt::format("layer {} magnifies the picture so that it", quote(program[1].name))
                 : "layer " + quote(program[blamed].name),
             to_string(best.accuracy), required.psnr, required.hard_psnr, required.worst_pixel,
             arithmetic == Arithmetic::fp32 ? "" : "--math fp32 may do better, and ");
    }

    const Network& network_;
    const PrecisionOptions& options_;
    const Progress& progress_;
    const Bars bars_ =
        bars_for(options_.int8, options_.arithmetic == Arithmetic::fp16, options_.min_psnr);
    Trial trial_;
    /// Of the program without int8.
    Survey survey_;
    Int8Layers quantised_;
    std::vector<Attempt> attempts_;
    int unstable_pictures_ = 0;
    double unstable_psnr_ = 0;
};

/// The table adds one to each float's exponent.
void check_constants(const Program& program) {
    for (const Step& step : program.steps) {
        const Convolution* work = step.convolution();
        if (!work)
            continue;
        auto vectors = work->channel_vectors();
        vectors.push_back(&work->conv.weights);
        for (const auto* values : vectors)
            for (const float value : *values)
                if (!(std::abs(value) <= 0x1p126F))
                    fail("layer {}: a weight or bias of {} is beyond fp32", quote(step.name),
                         value);
    }
}

} // namespace

std::string to_string(const Precision& precision) {
    std::string text = to_string(precision.accuracy);
    if (const Accuracy& found = precision.accuracy; found.rare_psnr < found.lowest_psnr() - 2)
        text += fmt::format("; a few rare patterns fall to {:.0f} dB", found.rare_psnr);
    if (precision.returned_to_fp32)
        text += "; computed in fp32, since fp16 loses too much";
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

ProvenProgram prove_precision(const Network& network, const PrecisionOptions& options,
                              const Progress& progress) {
    ProvenProgram result = Prover(network, options, progress).prove();
    check_constants(result.program);
    return result;
}

} // namespace upshade
