#pragma once

// A Network as the steps that shaders run. Each step makes one feature map: activations are part
// of their convolution, a concat is a convolution's list of inputs, and the other elementwise
// nodes are gathered into formulas.

#include "network/network.h"
#include "plan/cells.h"
#include "plan/int8/quantise.h"

#include <string>
#include <variant>
#include <vector>

namespace upshade {

using StepId = int;

struct Convolution {
    /// Its inputs are the channels of the step's inputs, end to end.
    Conv conv;
    /// int8 only: the weights are whole numbers, and each sum is scaled before its bias is added.
    std::vector<float> sum_scale;
    /// Clip, Prelu, Affine, Sigmoid and Tanh, in order.
    std::vector<Operation> activation;

    bool int8() const { return !sum_scale.empty(); }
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
    /// int8 only: the number that stands for zero in each channel.
    std::vector<float> zero_point;

    const Convolution* convolution() const { return std::get_if<Convolution>(&work); }
};

/// The picture first and the head's input last.
using Program = std::vector<Step>;

constexpr StepId source_step = 0;

/// No step gets more than `most_inputs` inputs, since a pass can bind only so many.
Program lower(const Network& network, const Int8Layers& int8, int most_inputs);

} // namespace upshade
