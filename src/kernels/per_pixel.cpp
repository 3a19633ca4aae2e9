// The kernels that compute a pixel a thread, with their numbers in the text: `stem` for a
// convolution of the picture itself, `formula` for elementwise work, `blend`, and `gather`.

#include "kernels/kernel.h"

namespace upshade {
namespace {

std::vector<Task> only_task(const Request& request) {
    return {{.kernel = request.kernel, .step = request.step}};
}

TaskCost stem_cost(const Problem& problem, const Task& task, int, const GpuProfile& gpu) {
    const Conv& conv = *problem[task.step].conv();
    const double products =
        static_cast<double>(conv.weights.size()) / (conv.arithmetic.fp32_sums() ? 1 : 2);
    return {.cycles = (gpu.stem_mac * products + gpu.stem_channel_instructions * conv.outputs +
                       gpu.stem_pixel_instructions) /
                      gpu.instructions_per_cycle,
            .instructions = products};
}

/// For one value. An exponential, a logarithm or a division counts as four.
int instructions_of(const Elementwise& operation) {
    return std::visit(Overloaded{[](const Sigmoid&) { return 12; }, [](const Tanh&) { return 12; },
                                 [](const Softplus&) { return 14; }, [](const Erf&) { return 17; },
                                 [](const Elu&) { return 9; }, [](const Sqrt&) { return 5; },
                                 [](const Divide&) { return 5; }, [](const auto&) { return 1; }},
                      operation);
}

TaskCost formula_cost(const Problem& problem, const Task& task, int, const GpuProfile& gpu) {
    const Node& step = problem[task.step];
    auto instructions = 2 * std::ssize(step.inputs);
    for (const Formula::Term& term : std::get<Formula>(step.operation).terms)
        instructions += instructions_of(term.operation);
    return {static_cast<double>(step.channels * instructions) / gpu.instructions_per_cycle};
}

TaskCost blend_cost(const Problem& problem, const Task& task, int, const GpuProfile& gpu) {
    return {4.0 * problem[task.step].channels / gpu.instructions_per_cycle};
}

/// The texels that it fetches for one plane of its result.
double fetches_of(const Problem& problem, const Node& step) {
    const Gather::Method& method = std::get<Gather>(step.operation).method;
    if (const auto* how = std::get_if<Interpolate>(&method))
        return how->filter == Interpolate::Filter::bilinear ? 4 : 1;
    if (const auto* pool = std::get_if<Pool>(&method))
        return pool->window
                   ? pool->window->side * pool->window->side
                   : std::max(usual_pixels(problem[step.inputs[0]].size) / usual_pixels(step.size),
                              1.0);
    return step.channels == problem[step.inputs[0]].channels ? 1 : 4;
}

TaskCost gather_cost(const Problem& problem, const Task& task, int, const GpuProfile& gpu) {
    const double fetches = problem.planes_of(task.step) * fetches_of(problem, problem[task.step]);
    return {fetches * (gpu.texture_cell_cycles / 2 + 8 / gpu.instructions_per_cycle)};
}

} // namespace

extern const KernelRules stem_rules{"stem", Access::picture,
                                    [](const Machine&, const Node& step) { return step.is_stem(); },
                                    only_task, stem_cost};
extern const KernelRules formula_rules{
    "formula", Access::pixel, [](const Machine&, const Node& step) { return step.is<Formula>(); },
    only_task, formula_cost};
extern const KernelRules blend_rules{
    "blend", Access::pixel, [](const Machine&, const Node& step) { return step.is<Blend>(); },
    only_task, blend_cost};
extern const KernelRules gather_rules{
    "gather", Access::pixel, [](const Machine&, const Node& step) { return step.is<Gather>(); },
    only_task, gather_cost};

} // namespace upshade
