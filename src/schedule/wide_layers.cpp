#include "schedule/wide_layers.h"

#include "graph/slices.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace upshade {
namespace {

/// Wider layers do not fit WebGPU's shared memory in fp32.
constexpr int widest_whole_layer = 128;
/// Whole cells in every form.
constexpr int cut_channels = 64;

/// The most steps that can take the place of this one.
int most_cuts(const Program& program, StepId id, int most_inputs) {
    const Step& step = program[id];
    // The proof of precision counts on the kernel that reads the picture.
    if (!step.convolution() || step.channels <= widest_whole_layer || id == program.last() ||
        std::ranges::count(step.inputs, source_step) > 0)
        return 1;
    int most = most_inputs;
    for (const Step& reader : program.steps)
        if (const int reads = static_cast<int>(std::ranges::count(reader.inputs, id)); reads > 0) {
            const int spare = most_inputs - static_cast<int>(reader.inputs.size());
            most = std::min(most, reader.convolution() ? 1 + spare / reads : 1);
        }
    return most;
}

Step some_outputs(Step step, int first, int end) {
    std::vector<int> channels(end - first);
    std::iota(channels.begin(), channels.end(), first);
    auto& work = std::get<Convolution>(step.work);
    work.conv = std::get<Conv>(for_channels(work.conv, channels));
    for (Operation& operation : work.activation)
        operation = for_channels(operation, channels);
    for (auto* values : {&work.sum_scale, &step.zero_point})
        if (!values->empty())
            *values = std::vector(values->begin() + first, values->begin() + end);
    step.name += fmt::format("[{}:{}]", first, end);
    step.channels = work.conv.outputs;
    return step;
}

void replace_step(Program& program, StepId id, const std::vector<Step>& cuts) {
    const int added = static_cast<int>(cuts.size()) - 1;
    for (Step& step : program.steps) {
        auto* work = std::get_if<Convolution>(&step.work);
        for (int i = static_cast<int>(step.inputs.size()) - 1; i >= 0; --i) {
            if (step.inputs[i] > id)
                step.inputs[i] += added;
            for (int cut = added; step.inputs[i] == id && cut > 0; --cut) {
                step.inputs.insert(step.inputs.begin() + i + 1, id + cut);
                if (work && !work->signs.empty())
                    work->signs.insert(work->signs.begin() + i, work->sign_of(i));
            }
        }
    }
    program.steps.insert(program.steps.erase(program.steps.begin() + id), cuts.begin(), cuts.end());
}

} // namespace

Problem with_wide_layers_cut(Problem problem) {
    // Fragment passes have no workgroup, and matrices would lose by loading their inputs again.
    if (problem.machine.math == Math::fragment || uses_matrices(problem.machine.math))
        return problem;
    Program& program = problem.program;
    for (StepId id = program.last(); id > source_step; --id) {
        const int most = most_cuts(program, id, problem.machine.target.most_reads);
        if (most < 2)
            continue;
        const int channels = program[id].channels;
        const int width = divide_up(channels, most * cut_channels) * cut_channels;
        std::vector<Step> cuts;
        for (int first = 0; first < channels; first += width)
            cuts.push_back(some_outputs(program[id], first, std::min(first + width, channels)));
        replace_step(program, id, cuts);
    }
    return problem;
}

} // namespace upshade
