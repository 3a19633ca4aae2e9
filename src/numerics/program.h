#pragma once

// A Network as the steps that shaders run. Each step makes one feature map: activations are part
// of their convolution, a concat is a convolution's list of inputs, and the other elementwise
// nodes are gathered into formulas.

#include "graph/network.h"
#include "machine/cells.h"
#include "numerics/int8/quantise.h"

#include <string>
#include <variant>
#include <vector>

namespace upshade {

using StepId = int;

struct Convolution {
    /// Its inputs are the channels of the step's inputs, end to end.
    Conv conv;
    /// The network's node that it computes, or 0 if it only copies.
    NodeId node = 0;
    /// The weights are whole numbers, and the inputs bytes.
    bool int8 = false;
    /// If there are any, each sum is scaled before its bias is added.
    std::vector<float> sum_scale;
    /// Sums are gathered and finished in fp32, although the products are halves.
    bool float_sums = false;
    /// Each turn's products are gathered by themselves, and then added to the sums, as they always
    /// are for fp32 sums. Most roundings are then of smaller numbers.
    bool by_turns = false;
    /// Even and odd inputs have a sum each, and those meet at the end. That rounds less, and no
    /// pair of halves has to be swapped, but it takes twice the registers.
    bool two_sums = false;
    /// Pairs of rows share their products, as in winograd.h. Only the portable kernels can.
    bool winograd = false;
    /// Elementwise operations of one input, in order.
    std::vector<Operation> activation;
    /// If there are any, one for each of the step's inputs: with 1 or -1 it is read as
    /// max(sign * x, 0), and with 0 as it is.
    std::vector<int> signs;

    int sign_of(std::size_t input) const { return signs.empty() ? 0 : signs[input]; }
    /// Every list with one value a channel that is applied to the sums.
    std::vector<const std::vector<float>*> channel_vectors() const;
};

/// Elementwise nodes, the last of which is the result. They number their operands from 0: first
/// the step's inputs, then the nodes.
struct Formula {
    std::vector<Node> nodes;
};

struct Step {
    std::string name;
    std::variant<Input, Convolution, Formula> work;
    std::vector<StepId> inputs;
    int channels = 0;
    /// For int8 the step computes 0..1, which is stored as -int8_limit..int8_limit: GPUs clip to
    /// 0..1 for free.
    Form form = Form::half;
    /// The number that stands for zero in each channel, unless that is 0 in all.
    std::vector<float> zero_point;

    const Convolution* convolution() const { return std::get_if<Convolution>(&work); }
    Form input_form() const {
        return convolution() && convolution()->int8 ? Form::int8 : Form::half;
    }
    /// Whether it is a small convolution of the picture itself.
    bool is_stem() const;
    /// For people: its name, and what it computes.
    std::string describe() const;
    int planes() const { return divide_up(channels, channels_per_cell(form) / 2); }
};

struct Program {
    /// The picture first and the head's input last.
    std::vector<Step> steps;
    Colour colour = Colour::luma;
    Head head;
    Intake intake;
    /// Matrix units add this many products in fp32 before they round a sum to fp16.
    int products_per_rounding = 1;

    /// The side of the head's pixel shuffle.
    int shuffle() const { return head.scale * intake.unshuffle; }
    const Step& operator[](StepId id) const { return steps[id]; }
    StepId last() const { return static_cast<StepId>(steps.size()) - 1; }
    /// For each step, the last step that reads it. The head counts as one past the end.
    std::vector<StepId> last_uses() const;
};

constexpr StepId source_step = 0;

/// No step gets more than `most_inputs` inputs, since a pass can bind only so many.
Program lower(const Network& network, const Int8Layers& int8, int most_inputs);

} // namespace upshade
