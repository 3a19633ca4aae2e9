#include "numerics/simulation.h"

#include "core/vector_math.h"
#include "graph/convolve.h"
#include "graph/evaluate.h"
#include "numerics/winograd.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <optional>

namespace upshade {
namespace {

Operation with_half_constants(Operation operation) {
    if (auto* prelu = std::get_if<Prelu>(&operation))
        round_to_halves(prelu->slopes);
    if (auto* affine = std::get_if<Affine>(&operation)) {
        round_to_halves(affine->scale);
        round_to_halves(affine->offset);
    }
    return operation;
}

/// What a convolution reads, end to end.
Image joined_inputs(const Step& step, const std::vector<Image>& values) {
    Image joined(0, values[step.inputs[0]].width, values[step.inputs[0]].height);
    for (std::size_t i = 0; i < step.inputs.size(); ++i) {
        const Image& map = values[step.inputs[i]];
        joined.channels += map.channels;
        const auto added =
            joined.values.insert(joined.values.end(), map.values.begin(), map.values.end());
        if (const auto sign = static_cast<float>(step.convolution()->sign_of(i)); sign != 0)
            for (float& value : std::span(added, map.values.size()))
                value = std::max(sign * value, 0.0F);
    }
    return joined;
}

} // namespace

Simulation::Simulation(const Program& program, Arithmetic arithmetic, int rounded_steps)
    : program_(program), arithmetic_(arithmetic), rounded_steps_(rounded_steps) {
    for (StepId id = 0; id <= program.last(); ++id)
        if (const Convolution* work = program[id].convolution()) {
            Conv& conv = products_[id] = work->conv;
            std::ranges::fill(conv.bias, 0);
            if (has_half_products(id))
                round_to_halves(conv.weights);
        }
}

bool Simulation::has_half_products(StepId id) const {
    // The first step is always the first of a pass, as a stem has to be.
    const Convolution& work = *program_[id].convolution();
    return id < rounded_steps_ && arithmetic_ != Arithmetic::fp32 && !work.int8 &&
           !(id == 1 && program_[id].is_stem() && work.float_sums);
}

Image Simulation::convolution(StepId id, const std::vector<Image>& values) const {
    const Step& step = program_[id];
    const Convolution& work = *step.convolution();
    std::optional<Image> joined;
    if (step.inputs.size() > 1 || work.sign_of(0) != 0)
        joined = joined_inputs(step, values);
    const Image& input = joined ? *joined : values[step.inputs[0]];
    Convolving how;
    for (const StepId from : step.inputs) {
        std::vector<float> zero = program_[from].zero_point;
        zero.resize(program_[from].channels);
        how.zeros.insert(how.zeros.end(), zero.begin(), zero.end());
    }
    const bool half_sums = has_half_products(id) && !work.float_sums;
    const bool on_matrices = arithmetic_ == Arithmetic::fp16_matrices && !step.is_stem();
    how.half_total = half_sums;
    if (on_matrices) {
        how.float_terms = half_sums ? program_.products_per_rounding : 0;
    } else if (has_half_products(id)) {
        const int depth = channels_per_cell(Form::half);
        const int turn = work.conv.kernel * std::min(work.conv.inputs, depth);
        how.inputs_by_column = step.is_stem() ? 0 : depth;
        how.two_sums = work.two_sums;
        how.half_terms =
            work.float_sums || work.by_turns ? divide_up(turn, work.two_sums ? 2 : 1) : INT_MAX;
    }
    Image result = half_sums && work.winograd ? winograd_sums(input, work.conv, how)
                                              : convolve(input, products_.at(id), how);

    std::vector<Operation> finish{Affine{work.sum_scale, work.conv.bias}};
    std::get<Affine>(finish[0]).scale.resize(step.channels, 1);
    finish.insert(finish.end(), work.activation.begin(), work.activation.end());
    for (const Operation& operation : finish) {
        if (half_sums)
            round_to_halves(result.values);
        result = evaluate_elementwise(half_sums ? with_half_constants(operation) : operation,
                                      std::move(result), {});
    }
    return result;
}

Image Simulation::formula(StepId id, const std::vector<Image>& values) const {
    const Step& step = program_[id];
    const std::vector<Node>& nodes = std::get<Formula>(step.work).nodes;
    std::vector<Image> results;
    const auto operand = [&](NodeId index) -> const Image& {
        const auto inputs = std::ssize(step.inputs);
        return index < inputs ? values[step.inputs[index]] : results[index - inputs];
    };
    results.reserve(nodes.size());
    for (const Node& node : nodes)
        results.push_back(evaluate_elementwise(node.operation, operand(node.inputs.front()),
                                               operand(node.inputs.back())));
    return std::move(results.back());
}

Image Simulation::run(Image input, const Observer& observer) const {
    const std::vector<StepId> last_use = program_.last_uses();
    std::vector<Image> values;
    values.push_back(std::move(input));
    for (StepId id = 0; id <= program_.last(); ++id) {
        const Step& step = program_[id];
        if (id != source_step)
            values.push_back(step.convolution() ? convolution(id, values) : formula(id, values));
        if (step.form == Form::int8)
            for (float& value : values[id].values) {
                value = value * 2 * int8_limit - int8_limit;
                value = id < rounded_steps_ ? std::rint(value) : value;
            }
        else if (id < rounded_steps_)
            round_to_halves(values[id].values);
        if (observer)
            observer(id, values[id]);
        for (const StepId used : step.inputs)
            if (last_use[used] == id)
                values[used] = {};
    }
    return std::move(values.back());
}

} // namespace upshade
