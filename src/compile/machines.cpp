#include "compile/machines.h"

#include "schedule/output.h"

#include <algorithm>
#include <climits>

namespace upshade {
namespace {

/// No matrix shader suits every GPU, so `any` gets those of the commonest.
GpuProfile profile_for(Target target, const CompileOptions& options) {
    GpuProfile gpu = options.gpu && options.gpu != &any_profile() ? *options.gpu
                     : uses_matrices(options.math)                ? nvidia_profile()
                                                                  : any_profile();
    if (needs_vulkan(options.math))
        gpu.soft_limits =
            uses_matrices(options.math) ? gpu.matrix_soft_limits : gpu.dp4a_soft_limits;
    // HLSL has to unpack a weight from the table each time, which makes loops twice as slow.
    if (target == Target::magpie)
        gpu.most_literal_weights = nvidia_profile().most_literal_weights;
    return gpu;
}

int most_winograd_weights(const Machine& machine, const Overrides& overrides) {
    if (overrides.winograd)
        return *overrides.winograd ? INT_MAX : 0;
    return machine.math == Math::fp16 && overrides.allows_pairs_of_rows()
               ? machine.gpu.most_winograd_weights
               : 0;
}

int products_per_rounding(const Machine& machine) {
    if (machine.math != Math::matrix)
        return 0;
    // Matrices of another height are another GPU's.
    const bool own = machine.shape.m == machine.gpu.half_matrix.m;
    return (own ? machine.gpu : any_profile()).products_per_rounding;
}

} // namespace

std::vector<Machine> machines_for(Target target, const CompileOptions& options) {
    const TargetLimits limits = limits_of(target);
    if (target == Target::magpie && options.math != Math::fp16 && options.math != Math::fp32)
        fail_usage("Magpie cannot run --math {}: {}; use fp16 or fp32", to_string(options.math),
                   options.math == Math::fragment ? "it has only compute shaders"
                   : uses_matrices(options.math)  ? "Direct3D 11 has no matrix instructions"
                                                  : "Direct3D 11 has no int8 dot products");
    if (uses_matrices(options.math) && !limits.may_be_vulkan)
        fail_usage("WebGPU has no matrix modes; use --math fp32, fp16 or dp4a");
    if (options.math == Math::fragment && target != Target::mpv)
        fail_usage("WebGPU always has compute shaders; use --math fp32, fp16 or dp4a");
    const GpuProfile gpu = profile_for(target, options);
    const MatrixShape shape = options.shape.value_or(
        options.math == Math::matrix_int8 ? gpu.int8_matrix : gpu.half_matrix);
    if (options.math == Math::matrix && shape != half_shape(shape))
        fail_usage("the shape {} is for matrix-int8; fp16 matrices have a K of 8 or 16",
                   to_string(shape));
    int kib = options.shared_kib.value_or(default_shared_kib(options.math));
    if (limits.most_shared_kib > 0)
        kib = std::min(kib, limits.most_shared_kib);

    Machine machine{limits, gpu, options.math, shape, options.subgroup, kib * 1024};
    machine.cores =
        parse_overrides(options.tuning, options.stream, machine).cores.value_or(options.cores);
    std::vector machines{machine};
    for (const MatrixShape other : options.other_shapes)
        machines.emplace_back(machine).shape = other;
    return machines;
}

PrecisionOptions precision_options(const CompileOptions& options, const Machine& machine,
                                   const Overrides& overrides) {
    return {.floats = uses_halves(options.math) ? Number::half : Number::single,
            .int8 = uses_int8(options.math),
            .fp32_sums = overrides.fp32_sums,
            .calibration = options.calibration,
            .min_psnr = required_psnr(options.math, options.min_psnr),
            .kernels = {.most_inputs = machine.target.most_reads,
                        .signed_inputs = !uses_int8(options.math),
                        .most_winograd_weights = most_winograd_weights(machine, overrides),
                        .most_two_sum_weights = machine.gpu.most_two_sum_weights,
                        .products_per_rounding = products_per_rounding(machine)}};
}

Shaping shaping_for(const Graph& graph, const Machine& machine) {
    const BaseMethod base = base_method(output_stage(graph), input_stage(graph), machine);
    const bool compute = machine.math != Math::fragment;
    return {// Such a base is added to all of the colours' channels.
            .shares_residual = base != BaseMethod::filter_in_tile,
            // Matrices would lose by loading their inputs again.
            .cuts_wide_layers = compute && !uses_matrices(machine.math)};
}

} // namespace upshade
