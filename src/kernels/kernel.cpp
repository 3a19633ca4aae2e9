#include "kernels/kernel.h"

#include <fmt/format.h>

namespace upshade {

extern const KernelRules stem_rules, formula_rules, blend_rules, gather_rules, grouped_rules,
    grouped_direct_rules, literal_rules, looped_rules, direct_rules, matrix_rules, stream_rules;

const KernelRules& rules_of(Kernel kernel) {
    static constexpr std::array all{&stem_rules,    &formula_rules, &blend_rules,
                                    &gather_rules,  &grouped_rules, &grouped_direct_rules,
                                    &literal_rules, &looped_rules,  &direct_rules,
                                    &matrix_rules,  &stream_rules};
    return *all.at(static_cast<std::size_t>(kernel));
}

int Task::iterations() const {
    int count = 0;
    for (const Loop& loop : loops)
        count += loop.iterations;
    return count;
}

TaskCost cost_of(const Problem& problem, const Task& task, int threads, const GpuProfile& gpu) {
    return rules_of(task.kernel).cost(problem, task, threads, gpu);
}

PackedWeights pack(const Problem& problem, const Task& task) {
    const auto packer = rules_of(task.kernel).pack;
    return packer ? packer(problem, task) : PackedWeights{};
}

std::string describe(const Problem& problem, const Task& task) {
    std::string text =
        fmt::format("{} kernel, {}", rules_of(task.kernel).name, problem.arithmetic_of(task.step));
    if (const Conv* conv = problem[task.step].conv())
        text += conv->arithmetic.fp32_sums()      ? " with fp32 sums"
                : conv->arithmetic.blocked_sums() ? " with blocked sums"
                : conv->arithmetic.winograd       ? " with Winograd"
                                                  : "";
    const Split& split = task.split;
    if (task.kernel == Kernel::stream)
        text += fmt::format(", {} subgroup{} of {} pixels x {} channels", split.teams(),
                            split.teams() == 1 ? "" : "s",
                            task.matrices.columns * task.matrices.shape.m, split.group_channels);
    else if (split.rows > 0)
        text += fmt::format(", {} rows x {} channels at a time", split.rows, split.group_channels);
    return text;
}

} // namespace upshade
