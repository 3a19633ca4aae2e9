#include "numerics/rectifiers.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

bool is_relu(const Step& step) {
    const auto* formula = std::get_if<Formula>(&step.work);
    const auto* clip = formula && formula->nodes.size() == 1
                           ? std::get_if<Clip>(&formula->nodes[0].operation)
                           : nullptr;
    return clip && clip->low == 0 && std::isinf(clip->high) && step.inputs[0] != source_step;
}

/// The steps that read the ReLU, if all of them can do without it.
std::vector<Step*> readers_of_pair(Program& program, StepId x, StepId relu) {
    std::vector<Step*> readers;
    for (Step& step : program.steps) {
        const auto reads = [&](StepId id) { return std::ranges::count(step.inputs, id); };
        if (reads(relu) == 0)
            continue;
        if (!step.convolution() || reads(relu) != 1 || reads(x) != 1)
            return {};
        readers.push_back(&step);
    }
    return readers;
}

/// a * max(x, 0) + b * x is (a + b) * max(x, 0) - b * max(-x, 0).
void mirror(const Program& program, Step& step, StepId x, StepId relu) {
    auto& work = std::get<Convolution>(step.work);
    work.signs.resize(step.inputs.size());
    const int taps = work.conv.kernel * work.conv.kernel;
    const auto read_as = [&](StepId input, int sign) {
        int first_weight = 0;
        std::size_t i = 0;
        for (; step.inputs[i] != input; ++i)
            first_weight += program[step.inputs[i]].channels * taps;
        step.inputs[i] = x;
        work.signs[i] = sign;
        return first_weight;
    };
    const int negative = read_as(x, -1);
    const int positive = read_as(relu, 1);
    for (int output = 0; output < work.conv.outputs; ++output) {
        float* const row = &work.conv.weight(output, 0, 0, 0);
        for (int i = 0; i < program[x].channels * taps; ++i) {
            row[positive + i] += row[negative + i];
            row[negative + i] *= -1;
        }
    }
}

void remove_step(Program& program, StepId id) {
    program.steps.erase(program.steps.begin() + id);
    for (Step& step : program.steps)
        for (StepId& input : step.inputs)
            input -= input > id ? 1 : 0;
}

} // namespace

void rectify_when_read(Program& program) {
    for (StepId relu = program.last(); relu > source_step; --relu) {
        if (!is_relu(program[relu]))
            continue;
        const StepId x = program[relu].inputs[0];
        const std::vector<Step*> readers = readers_of_pair(program, x, relu);
        for (Step* reader : readers)
            mirror(program, *reader, x, relu);
        if (!readers.empty())
            remove_step(program, relu);
    }
}

} // namespace upshade
