#include "compile/compile.h"

#include "check/dawn.h"
#include "check/user_shader.h"
#include "compile/arrangement.h"
#include "core/error.h"
#include "targets/mpv.h"
#include "targets/webgpu.h"

#include <algorithm>
#include <climits>

namespace upshade {
namespace {

/// No matrix shader suits every GPU, so `any` gets those of the commonest.
const GpuProfile& profile_for(const CompileOptions& options) {
    if (options.gpu && options.gpu != &any_profile())
        return *options.gpu;
    return uses_matrices(options.math) ? nvidia_profile() : any_profile();
}

Machine machine_for(Target target, const CompileOptions& options) {
    const TargetLimits limits = limits_of(target);
    if (uses_matrices(options.math) && !limits.matrices)
        fail_usage("WebGPU has no matrix modes; use --math fp32, fp16 or dp4a");
    if (options.math == Math::fragment && target != Target::mpv)
        fail_usage("WebGPU always has compute shaders; use --math fp32, fp16 or dp4a");
    GpuProfile gpu = profile_for(options);
    if (needs_vulkan(options.math))
        gpu.comfort = uses_matrices(options.math) ? gpu.matrix_comfort : gpu.dp4a_comfort;
    const MatrixShape shape = options.shape.value_or(
        options.math == Math::matrix_int8 ? gpu.int8_matrix : gpu.half_matrix);
    if (options.math == Math::matrix && shape != half_shape(shape))
        fail_usage("the shape {} is for matrix-int8; fp16 matrices have a K of 8 or 16",
                   to_string(shape));
    int kib = options.shared_kib.value_or(default_shared_kib(options.math));
    if (limits.most_shared_kib > 0)
        kib = std::min(kib, limits.most_shared_kib);
    return {limits, gpu, options.math, shape, options.subgroup, kib * 1024};
}

Hosts promised_hosts(Math math, int shared_kib) {
    if (math == Math::fragment)
        return hosts::all;
    if (needs_vulkan(math))
        return hosts::vulkan;
    return hosts::vulkan | hosts::opengl |
           (shared_kib <= d3d11_shared_kib ? hosts::d3d11 : Hosts());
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
        return 1;
    // Matrices of another height are another GPU's.
    const bool own = machine.shape.m == machine.gpu.half_matrix.m;
    return (own ? machine.gpu : any_profile()).products_per_rounding;
}

PrecisionOptions precision_for(const CompileOptions& options, const Machine& machine,
                               const Overrides& overrides) {
    return {.arithmetic = !uses_halves(options.math)     ? Arithmetic::fp32
                          : options.math == Math::matrix ? Arithmetic::fp16_matrices
                                                         : Arithmetic::fp16,
            .int8 = uses_int8(options.math),
            .float_sums = overrides.float_sums,
            .calibration = options.calibration,
            .min_psnr = required_psnr(options.math, options.min_psnr),
            .most_inputs = machine.target.most_reads,
            .signed_inputs = !uses_int8(options.math),
            .most_winograd_weights = most_winograd_weights(machine, overrides),
            .most_two_sum_weights = machine.gpu.most_two_sum_weights,
            .products_per_rounding = products_per_rounding(machine)};
}

} // namespace

const ProvenProgram& Compiler::prove(const Machine& machine, const PrecisionOptions& wanted,
                                     std::optional<int> arrangement, const Progress& progress) {
    for (const Proof& proof : proofs_)
        if (proof.options == wanted && proof.arrangement == arrangement &&
            (!proof.machine || proof.machine == machine))
            return proof.proven;
    const bool for_any = !has_other_arrangements(network_, machine, wanted);
    proofs_.push_back({wanted, for_any ? std::nullopt : std::optional(machine), arrangement,
                       prove_fastest(network_, machine, wanted, arrangement, progress)});
    return proofs_.back().proven;
}

Settled Compiler::settle_as_given(Target target, const CompileOptions& options) {
    Machine machine = machine_for(target, options);
    const Overrides overrides = parse_overrides(options.tuning, machine);
    machine.cores = overrides.cores.value_or(options.cores);
    const ProvenProgram& proven = prove(machine, precision_for(options, machine, overrides),
                                        overrides.arrangement, options.progress);
    machine.halves &= !proven.precision.returned_to_fp32;
    return {proven, machine, overrides};
}

Settled Compiler::settle(Target target, const CompileOptions& options) {
    if (options.other_shapes.empty())
        return settle_as_given(target, options);
    CompileOptions best = options;
    const auto cost_with = [&](const CompileOptions& shaped) {
        const Settled settled = settle_as_given(target, shaped);
        return estimate(settled.problem(), settled.overrides);
    };
    double least = cost_with(best);
    for (CompileOptions other = options; const MatrixShape shape : options.other_shapes) {
        other.shape = shape;
        try {
            if (const double cost = cost_with(other); cost < least) {
                best.shape = shape;
                least = cost;
            }
        } catch (const Error&) {
            // The given shape has passed its proof, so there is a shader without this one.
            continue;
        }
    }
    return settle_as_given(target, best);
}

Plan Compiler::plan(Target target, const CompileOptions& options) {
    const Settled settled = settle(target, options);
    return schedule(settled.problem(), settled.overrides);
}

MpvShader Compiler::for_mpv(const CompileOptions& options) {
    if (uses_matrices(options.math) && !can_validate_matrices())
        fail_missing("this build's glslang is too old to validate --math {}; build upshade against "
                     "glslang 13 or later",
                     to_string(options.math));
    const Settled settled = settle(Target::mpv, options);
    const Plan planned = schedule(settled.problem(), settled.overrides);
    MpvShader shader{print_mpv(planned, {network_.metadata, options.tuning}, options.when,
                               options.when && !options.when_given),
                     settled.proven.precision, planned.storage.bytes_per_pixel};

    const int shared_kib = planned.machine().shared_bytes / 1024;
    const CheckOptions promised{promised_hosts(options.math, shared_kib), shared_kib};
    for (const Diagnostic& found : check_user_shader(shader.text, promised))
        if (found.severity == Severity::error)
            fail("the {} shader fails validation at its line {}: {}", to_string(options.math),
                 found.line, found.message);
    return shader;
}

WebGpuFolder Compiler::for_webgpu(const CompileOptions& options) {
    const Settled settled = settle(Target::webgpu, options);
    WebGpuFolder folder{print_webgpu(schedule(settled.problem(), settled.overrides),
                                     {network_.metadata, options.tuning}, network_.reach()),
                        settled.proven.precision};

    std::vector<std::string> names;
    std::vector<std::string> sources;
    for (const auto& [name, text] : folder.files)
        if (name.ends_with(".wgsl")) {
            names.push_back(name);
            sources.push_back(text);
        }
    const auto messages = check_wgsl(sources);
    folder.checked = messages.has_value();
    for (const WgslMessage& found : messages.value_or(std::vector<WgslMessage>{}))
        if (found.error)
            fail("the {} shader fails validation at {}:{}: {}", to_string(options.math),
                 names.at(found.source), found.line, found.message);
    return folder;
}

} // namespace upshade
