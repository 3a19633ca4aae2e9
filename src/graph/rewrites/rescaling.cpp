#include "core/error.h"
#include "core/half.h"
#include "core/text.h"
#include "graph/border_terms.h"
#include "graph/rewrites/each.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace upshade {
namespace {

/// Other pictures may reach 32 times as far as those that were measured.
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
bool passes_gain(const Elementwise& operation) {
    const auto* clip = std::get_if<Clip>(&operation);
    return std::holds_alternative<Prelu>(operation) || (clip && clip->is_relu());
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
    Rescaler(Graph& graph, const Numerics& numerics) : graph_(graph), numerics_(numerics) {}

    void run() {
        for (NodeId id = 0; id + 1 < graph_.size(); ++id) {
            Node& node = graph_[id];
            if (Conv* conv = node.conv())
                rescale_convolution(id, *conv);
            else
                codings_.push_back(codings_for(id, {}));
            if (auto* formula = std::get_if<Formula>(&node.operation))
                rescale_formula(id, *formula);
            if (std::ranges::any_of(codings_[id], &Coding::shift))
                node.zero_point = encoder(codings_[id]).offset;
        }
    }

private:
    bool is_plain(NodeId id) const { return std::ranges::all_of(codings_[id], &Coding::plain); }

    /// `sums` bounds each channel before its activation, where that is known.
    Codings codings_for(NodeId id, const std::vector<float>& sums) const {
        const Node& step = graph_[id];
        // The picture, bytes and what the Output reads have their own scales, and a Gather takes
        // values as they are.
        const auto gathers_it = [&](const Node& node) {
            return node.is<Gather>() && node.inputs[0] == id;
        };
        const bool free = id != Graph::picture && id + 2 < graph_.size() &&
                          step.storage == Number::half && !step.is<Gather>() &&
                          std::ranges::none_of(graph_, gathers_it);
        // Border terms and the grouped kernel count on zeros for padding.
        const auto groups_it = [&](const Node& node) {
            return node.is_grouped() && node.inputs[0] == id;
        };
        const bool may_shift = free && all_ && !has_reader_with_border_terms(graph_, id) &&
                               std::ranges::none_of(graph_, groups_it);
        Codings codings(step.channels);
        for (int c = 0; c < step.channels; ++c) {
            const ChannelStatistics& values = statistics_[id][c];
            if (!std::isfinite(values.high - values.low))
                fail("layer {}: its values overflow even fp32", quote(step.name));
            Coding& coding = codings[c];
            if (may_shift && std::abs(values.centre) > 8 * values.spread)
                coding.shift = with_half_precision(values.centre);
            coding.peak = std::max(values.high - coding.shift, coding.shift - values.low);
            // A channel that was hardly seen to wake may wake elsewhere.
            const float size = std::max(coding.peak, sums.empty() ? 0 : sums[c] / 64);
            if (free && (coding.peak > largest_peak || (all_ && size > 0 && size < faintest_peak)))
                coding.gain =
                    gain_for(coding.peak > largest_peak ? coding.peak : size, rescaled_peak);
            coding.peak *= coding.gain;
        }
        return codings;
    }

    void rescale_formula(NodeId id, Formula& formula) const {
        const Node& step = graph_[id];
        const int inputs = static_cast<int>(step.inputs.size());
        std::vector<Formula::Term> terms;
        std::vector<int> operands;
        operands.reserve(inputs + formula.terms.size());
        const auto add = [&](Formula::Term term) {
            terms.push_back(std::move(term));
            return inputs + static_cast<int>(terms.size()) - 1;
        };
        for (int i = 0; i < inputs; ++i)
            operands.push_back(
                is_plain(step.inputs[i]) ? i : add({decoder(codings_[step.inputs[i]]), {i}}));
        for (Formula::Term term : formula.terms) {
            for (int& operand : term.operands)
                operand = operands[operand];
            operands.push_back(add(std::move(term)));
        }
        if (!is_plain(id))
            add({encoder(codings_[id]), {operands.back()}});
        formula.terms = std::move(terms);
    }

    /// Makes the weights suit the inputs as they are stored. Returns a bound on each sum.
    std::vector<float> absorb_inputs(const Node& step, Conv& conv) const {
        Codings inputs;
        for (const NodeId input : step.inputs)
            inputs.insert(inputs.end(), codings_[input].begin(), codings_[input].end());
        const int taps = conv.kernel * conv.kernel;
        std::vector<float> sums(conv.outputs);
        for (int o = 0; o < conv.outputs; ++o) {
            double bias = conv.bias[o];
            for (int i = 0; i < conv.group_inputs() * taps; ++i) {
                const float weight = conv.weights[o * conv.group_inputs() * taps + i];
                const Coding& input = inputs[conv.first_input(o) + i / taps];
                bias += static_cast<double>(weight) * input.shift;
                sums[o] += std::abs(weight / input.gain) * input.peak;
            }
            conv.bias[o] = static_cast<float>(bias);
        }
        for (int i = 0; i < conv.inputs; ++i)
            conv.scale_input(i, 1 / inputs[i].gain);
        return sums;
    }

    void rescale_convolution(NodeId id, Conv& conv) {
        const bool int8 = conv.arithmetic.int8();
        std::vector<float> sums = int8 ? std::vector<float>() : absorb_inputs(graph_[id], conv);
        const Codings& codings = codings_.emplace_back(codings_for(id, sums));
        const std::size_t terms = conv.weights.size() / conv.outputs;
        const auto row = [&](int o) { return std::span(conv.weights).subspan(o * terms, terms); };
        const auto scale_row = [&](int o, float gain) {
            conv.scale_sums(o, gain);
            sums[o] *= gain;
        };
        if (!int8 && std::ranges::all_of(conv.activation, passes_gain) &&
            std::ranges::none_of(codings, &Coding::shift)) {
            for (int o = 0; o < conv.outputs; ++o) {
                scale_row(o, codings[o].gain);
                conv.bias[o] *= codings[o].gain;
            }
        } else if (!is_plain(id)) {
            conv.activation.emplace_back(encoder(codings));
            if (!int8)
                conv.arithmetic.accumulation = Accumulation::fp32;
        }
        if (int8 || numerics_.floats_of(graph_[id]) != Number::half)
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
            conv.sum_scale.push_back(1 / gains[o]);
        }
        const auto is_large = [](const std::vector<float>* values) {
            return std::ranges::any_of(*values, [](float v) { return std::abs(v) > largest_sum; });
        };
        if (scaled || std::ranges::any_of(conv.channel_vectors(), is_large))
            conv.arithmetic.accumulation = Accumulation::fp32;
    }

    Graph& graph_;
    const Numerics& numerics_;
    const Statistics& statistics_ = numerics_.statistics;
    const bool all_ = numerics_.rescaling == Rescaling::all;
    /// For each step so far.
    std::vector<Codings> codings_;
};

} // namespace

void rescale(Graph& graph, const Numerics& numerics) {
    Rescaler(graph, numerics).run();
}

} // namespace upshade
