// The kernels that compute a pixel a thread, with their numbers in the text: `stem` for a
// convolution of the picture itself, `formula` for elementwise work, and `blend`.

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

TaskCost formula_cost(const Problem& problem, const Task& task, int, const GpuProfile& gpu) {
    const Node& step = problem[task.step];
    const auto operations = std::get<Formula>(step.operation).terms.size() + 2 * step.inputs.size();
    return {static_cast<double>(step.channels * operations) / gpu.instructions_per_cycle};
}

TaskCost blend_cost(const Problem& problem, const Task& task, int, const GpuProfile& gpu) {
    return {4.0 * problem[task.step].channels / gpu.instructions_per_cycle};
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

} // namespace upshade
