#include "kernels/kernel.h"

#include <fmt/format.h>

namespace upshade {

int Problem::cells_of(StepId step) const {
    const Form form = program[step].form;
    int block = channels_per_cell(form);
    if (uses_matrices(machine.math))
        block = std::max({block, step == program.last() ? 0 : machine.shape_for(form).k,
                          result_matrices(form) * machine.shape.n});
    return divide_up(program[step].channels, block) * block / channels_per_cell(form);
}

std::string_view Problem::arithmetic_of(StepId step) const {
    const Convolution* work = program[step].convolution();
    if (work && work->int8)
        return "int8";
    return work && machine.halves ? "fp16" : "fp32";
}

Task::Task(const Request& request)
    : problem(request.problem), machine(problem.machine), kernel(request.kernel), id(request.step),
      step(problem.program[id]), workgroup(request.workgroup) {}

std::string Task::describe() const {
    const Convolution* work = step.convolution();
    return fmt::format("{} kernel, {}{}", kernel.name, problem.arithmetic_of(id),
                       work && work->float_sums ? " with fp32 sums"
                       : work && work->by_turns ? " with sums by turns"
                       : work && work->winograd ? " with Winograd"
                                                : "");
}

} // namespace upshade
