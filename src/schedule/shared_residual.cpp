#include "schedule/shared_residual.h"

#include "kernels/head.h"

#include <algorithm>

namespace upshade {
namespace {

bool only_repeats(const Convolution& work) {
    const Conv& conv = work.conv;
    if (conv.kernel != 1 || work.int8 || !work.sum_scale.empty() || !work.activation.empty() ||
        !work.signs.empty() || std::ranges::count(conv.bias, 0.0F) < conv.outputs)
        return false;
    for (int output = 0; output < conv.outputs; ++output)
        for (int input = 0; input < conv.inputs; ++input)
            if (conv.weight(output, input, 0, 0) != (output % conv.inputs == input ? 1.0F : 0.0F))
                return false;
    return true;
}

} // namespace

Problem with_shared_residual(Problem problem) {
    Program& program = problem.program;
    const StepId last = program.last();
    const Convolution* work = program[last].convolution();
    // Fragment passes and a filtered base work on all of the colours' channels.
    if (problem.machine.math != Math::fragment &&
        head_after(program, last) != BaseMethod::filtered && last > 1 &&
        program[last].inputs == std::vector{last - 1} && work &&
        work->conv.inputs == program.shuffle() * program.shuffle() && only_repeats(*work))
        program.steps.pop_back();
    return problem;
}

} // namespace upshade
