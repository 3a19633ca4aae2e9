#include "numerics/rescaling.h"

#include "core/error.h"
#include "core/half.h"
#include "core/text.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace upshade {
namespace {

/// Other pictures may reach 32 times as far as the trial's.
constexpr float largest_peak = 2048;
constexpr float faintest_peak = 0x1p-4F;
constexpr float rescaled_peak = 8;
/// A sum's bound has every term at its peak, so it needs less room.
constexpr float largest_sum = 32768;
constexpr float rescaled_sum = 4096;
constexpr float faintest_weight = 0x1p-8F;

/// The power of two that takes `size` to just under `goal`, which rounds nothing.
float gain_for(float size, float goal) {
    return std::ldexp(1.0F, std::clamp(std::ilogb(goal) - std::ilogb(size) - 1, -100, 100));
}

/// Whether gain * f(x) = f(gain * x).
bool passes_gain(const Operation& operation) {
    const auto* clip = std::get_if<Clip>(&operation);
    return std::holds_alternative<Prelu>(operation) ||
           (clip && clip->low == 0 && std::isinf(clip->high));
}

/// A channel is stored as (value - shift) * gain.
struct Coding {
    float shift = 0;
    float gain = 1;
    /// Of what is stored.
    float peak = 0;

    bool plain() const { return shift == 0 && gain == 1; }
};
using Codings = std::vector<Coding>;

Affine encoder(const Codings& codings) {
    Affine affine{{}, {}};
    for (const Coding& coding : codings) {
        affine.scale.push_back(coding.gain);
        affine.offset.push_back(-coding.shift * coding.gain);
    }
    return affine;
}

Affine decoder(const Codings& codings) {
    Affine affine{{}, {}};
    for (const Coding& coding : codings) {
        affine.scale.push_back(1 / coding.gain);
        affine.offset.push_back(coding.shift);
    }
    return affine;
}

class Rescaler {
public:
    Rescaler(Program& program, const Statistics& survey, Arithmetic arithmetic, Rescaling what)
        : program_(program), survey_(survey), halves_(arithmetic != Arithmetic::fp32),
          all_(what == Rescaling::all) {
        for (StepId id = 0; id <= program.last(); ++id) {
            Step& step = program.steps[id];
            if (auto* work = std::get_if<Convolution>(&step.work))
                rescale_convolution(id, *work);
            else
                codings_.push_back(codings_for(id, {}));
            if (auto* formula = std::get_if<Formula>(&step.work))
                rescale_formula(id, *formula);
            if (std::ranges::any_of(codings_[id], &Coding::shift))
                step.zero_point = encoder(codings_[id]).offset;
            changed |= !is_plain(id);
        }
    }

    bool changed = false;

private:
    bool is_plain(StepId id) const { return std::ranges::all_of(codings_[id], &Coding::plain); }

    /// `sums` bounds each channel before its activation, where that is known.
    Codings codings_for(StepId id, const std::vector<float>& sums) const {
        const Step& step = program_[id];
        // The picture, bytes and what the head reads have their own scales.
        const bool free = id != source_step && id != program_.last() && step.form == Form::half;
        Codings codings(step.channels);
        for (int c = 0; c < step.channels; ++c) {
            const ChannelStatistics& values = survey_[id][c];
            if (!std::isfinite(values.high - values.low))
                fail("layer {}: its values overflow even fp32", quote(step.name));
            Coding& coding = codings[c];
            if (free && all_ && std::abs(values.centre) > 8 * values.spread)
                coding.shift = with_half_precision(values.centre);
            coding.peak = std::max(values.high - coding.shift, coding.shift - values.low);
            // A channel that the trial hardly woke may wake elsewhere.
            const float size = std::max(coding.peak, sums.empty() ? 0 : sums[c] / 64);
            if (free && (coding.peak > largest_peak || (all_ && size > 0 && size < faintest_peak)))
                coding.gain =
                    gain_for(coding.peak > largest_peak ? coding.peak : size, rescaled_peak);
            coding.peak *= coding.gain;
        }
        return codings;
    }

    void rescale_formula(StepId id, Formula& formula) const {
        const Step& step = program_[id];
        const int inputs = static_cast<int>(step.inputs.size());
        std::vector<Node> nodes;
        std::vector<int> operands;
        operands.reserve(inputs + formula.nodes.size());
        const auto add = [&](Node node) {
            nodes.push_back(std::move(node));
            return inputs + static_cast<int>(nodes.size()) - 1;
        };
        for (int i = 0; i < inputs; ++i)
            operands.push_back(
                is_plain(step.inputs[i])
                    ? i
                    : add({"", decoder(codings_[step.inputs[i]]), {i}, step.channels}));
        for (Node node : formula.nodes) {
            for (NodeId& input : node.inputs)
                input = operands[input];
            operands.push_back(add(std::move(node)));
        }
        if (!is_plain(id))
            add({"", encoder(codings_[id]), {operands.back()}, step.channels});
        formula.nodes = std::move(nodes);
    }

    /// Makes the weights suit the inputs as they are stored. Returns a bound on each sum.
    std::vector<float> absorb_inputs(const Step& step, Conv& conv) const {
        Codings inputs;
        for (const StepId input : step.inputs)
            inputs.insert(inputs.end(), codings_[input].begin(), codings_[input].end());
        const int taps = conv.kernel * conv.kernel;
        std::vector<float> sums(conv.outputs);
        for (int o = 0; o < conv.outputs; ++o) {
            double bias = conv.bias[o];
            for (int i = 0; i < conv.inputs * taps; ++i) {
                float& weight = conv.weights[o * conv.inputs * taps + i];
                bias += static_cast<double>(weight) * inputs[i / taps].shift;
                weight /= inputs[i / taps].gain;
                sums[o] += std::abs(weight) * inputs[i / taps].peak;
            }
            conv.bias[o] = static_cast<float>(bias);
        }
        return sums;
    }

    void rescale_convolution(StepId id, Convolution& work) {
        Conv& conv = work.conv;
        std::vector<float> sums =
            work.int8 ? std::vector<float>() : absorb_inputs(program_[id], conv);
        const Codings& codings = codings_.emplace_back(codings_for(id, sums));
        const std::size_t terms = conv.weights.size() / conv.outputs;
        const auto row = [&](int o) { return std::span(conv.weights).subspan(o * terms, terms); };
        const auto scale_row = [&](int o, float gain) {
            for (float& weight : row(o))
                weight *= gain;
            sums[o] *= gain;
        };
        if (!work.int8 && std::ranges::all_of(work.activation, passes_gain) &&
            std::ranges::none_of(codings, &Coding::shift)) {
            for (int o = 0; o < conv.outputs; ++o) {
                scale_row(o, codings[o].gain);
                conv.bias[o] *= codings[o].gain;
            }
        } else if (!is_plain(id)) {
            work.activation.emplace_back(encoder(codings));
            work.float_sums = !work.int8;
        }
        if (work.int8 || !halves_)
            return;

        // Sums in fp32 take their bias and activation in fp32 too, so any scale will do for them.
        std::vector<float> gains(conv.outputs, 1);
        for (int o = 0; o < conv.outputs; ++o) {
            const auto [low, high] = std::ranges::minmax(row(o));
            const float largest = std::max(-low, high);
            const float size = std::max(sums[o], largest);
            if (size > largest_sum || (all_ && largest > 0 && largest < faintest_weight))
                gains[o] = gain_for(size, rescaled_sum);
        }
        const bool scaled = std::ranges::count(gains, 1.0F) < conv.outputs;
        for (int o = 0; scaled && o < conv.outputs; ++o) {
            scale_row(o, gains[o]);
            work.sum_scale.push_back(1 / gains[o]);
        }
        const auto is_large = [](const std::vector<float>* values) {
            return std::ranges::any_of(*values, [](float v) { return std::abs(v) > largest_sum; });
        };
        if (scaled || std::ranges::any_of(work.channel_vectors(), is_large))
            changed = work.float_sums = true;
    }

    Program& program_;
    const Statistics& survey_;
    bool halves_;
    bool all_;
    /// For each step so far.
    std::vector<Codings> codings_;
};

} // namespace

bool rescale(Program& program, const Statistics& survey, Arithmetic arithmetic, Rescaling what) {
    return Rescaler(program, survey, arithmetic, what).changed;
}

void balance_weights(Program& program) {
    for (Step& step : program.steps) {
        auto* work = std::get_if<Convolution>(&step.work);
        if (!work || work->int8 || (step.is_stem() && work->float_sums))
            continue;
        const std::size_t taps = std::size_t{1} * work->conv.kernel * work->conv.kernel;
        for (std::size_t first = 0; first < work->conv.weights.size(); first += taps) {
            // Smaller weights have finer steps, so they can take up what larger ones lose.
            std::vector<float*> window;
            for (std::size_t i = first; i < first + taps; ++i)
                if (work->conv.weights[i] != 0)
                    window.push_back(&work->conv.weights[i]);
            std::ranges::stable_sort(window, {}, [](const float* w) { return -std::abs(*w); });
            float owed = 0;
            for (float* weight : window) {
                const float wanted = *weight + owed;
                *weight = with_half_precision(wanted);
                owed = wanted - *weight;
            }
        }
    }
}

void saturate(Program& program) {
    constexpr Clip finite{-0x1p15F, 0x1p15F};
    for (Step& step : program.steps) {
        if (step.form != Form::half)
            continue;
        if (auto* work = std::get_if<Convolution>(&step.work))
            work->activation.emplace_back(finite);
        if (auto* formula = std::get_if<Formula>(&step.work)) {
            const auto result = static_cast<NodeId>(step.inputs.size() + formula->nodes.size()) - 1;
            formula->nodes.push_back({"", finite, {result}, step.channels});
        }
    }
}

} // namespace upshade
