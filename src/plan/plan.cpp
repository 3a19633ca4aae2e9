#include "plan/plan.h"

#include "base/error.h"
#include "plan/fusion.h"
#include "plan/half_precision.h"
#include "plan/storage.h"
#include "plan/weights.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace upshade {
namespace {

int shared_kib_for(Target target, const PlanOptions& options) {
    // WebGPU's default limit, which every device has and which Dawn checks against.
    constexpr int webgpu_kib = 16;
    const int kib = options.shared_kib.value_or(default_shared_kib(options.math));
    return target == Target::webgpu ? std::min(kib, webgpu_kib) : kib;
}

} // namespace

std::string_view to_string(Kernel kernel) {
    constexpr std::array<std::string_view, 5> names{"formula", "stem", "literal", "looped",
                                                    "matrix"};
    return names.at(static_cast<std::size_t>(kernel));
}

int Plan::cells_of(StepId step) const {
    const Form form = program[step].form;
    int block = channels_per_cell(form);
    if (uses_matrices(math))
        block = std::max({block, shape_for(form).k, result_matrices(form) * shape.n});
    return divide_up(program[step].channels, block) * block / channels_per_cell(form);
}

int Plan::planes_of(StepId step) const {
    return divide_up(program[step].channels, channels_per_cell(program[step].form) / 2);
}

std::string_view Plan::arithmetic_of(StepId step) const {
    const Convolution* work = program[step].convolution();
    if (work && work->int8())
        return "int8";
    return !work || math == Math::fp32 ? "fp32" : "fp16";
}

int Plan::intermediate_bytes() const {
    int planes = std::accumulate(buffers.begin(), buffers.end(), 0);
    if (target == Target::mpv)
        for (const Pass& pass : passes)
            planes += pass.grid.area();
    return planes * plane_bytes;
}

Plan make_plan(const Network& network, Target target, const PlanOptions& options,
               const Progress& progress) {
    if (target == Target::webgpu && uses_matrices(options.math))
        fail_usage("WebGPU has no matrix modes; use --math fp32, fp16 or dp4a");
    Plan plan{.target = target,
              .math = options.math,
              .shape = options.shape.value_or(default_shape(options.math)),
              .subgroup = options.subgroup,
              .shared_limit = shared_kib_for(target, options) * 1024,
              .tuning = options.tuning,
              .colour = network.colour(),
              .head = network.head()};
    if (plan.math == Math::matrix && plan.shape != half_shape(plan.shape))
        fail_usage("the shape {} is for matrix-int8; fp16 matrices have a K of 8 or 16",
                   to_string(plan.shape));
    const Overrides overrides = parse_overrides(options.tuning);

    plan.program = lower(network, {}, most_reads(target));
    check_weight_range(plan.program, plan.math);
    check_activation_range(network);
    if (uses_int8(plan.math)) {
        const Quantisation quantisation = quantise(network, options, progress);
        plan.int8 = quantisation.report;
        plan.program = lower(network, quantisation.layers, most_reads(target));
        check_weight_range(plan.program, plan.math);
    }

    if (plan.math != Math::fp32)
        plan.float_sums =
            overrides.float_sums ? *overrides.float_sums : !tolerates_half_sums(network);

    plan.passes = fuse(plan, overrides);
    assign_storage(plan);
    pack_weights(plan);
    return plan;
}

} // namespace upshade
