#include "compile/compile.h"

#include "compile/arrangement.h"
#include "compile/machines.h"
#include "compile/validation.h"
#include "schedule/detail.h"
#include "targets/magpie/magpie.h"
#include "targets/mpv/mpv.h"
#include "targets/webgpu/webgpu.h"

#include <cmath>

namespace upshade {

Compiler::Compiler(const Network& network)
    : network_(network), simplified_(simplify(network.graph())) {}

Result<Compilation> Compiler::run_stages(Target target, const Machine& machine,
                                         const CompileOptions& options, Stage last) {
    const Overrides overrides = parse_overrides(options.tuning, options.stream, machine);
    const PrecisionOptions precision = precision_options(options, machine, overrides);

    // Rearrange the graph, and find the fastest arithmetic that is accurate enough for it.
    const std::vector<Arrangement> arrangements = arrangements_of(simplified_, machine);
    int chosen =
        choose_arrangement(arrangements, machine, precision.kernels, overrides.arrangement);
    // The other arrangements round more often than the first.
    if (!overrides.arrangement && !check(arrangements[chosen], precision, options.progress))
        chosen = 0;
    const Result<CheckedNumerics>& checked =
        check(arrangements[chosen], precision, options.progress);
    if (!checked)
        return checked.reason();

    // Lower it to steps, and cut those into passes.
    const Graph graph = rearrange(simplified_, arrangements[chosen]).value();
    const auto problem_with = [&](const Numerics& numerics) {
        return Problem(lower(graph, precision.kernels, numerics, shaping_for(graph, machine)),
                       machine);
    };
    Compilation result{chosen, &*checked, checked->precision, {problem_with(checked->numerics)}};
    if (last == Stage::lower)
        return result;
    options.progress("planning", 0);
    Result<Plan> plan = schedule(std::move(result.plan.problem), overrides);
    if (!plan)
        return plan.reason();
    result.plan = *std::move(plan);

    // Do the same with the network left out in calm areas, if that pays.
    if (options.skip)
        result.precision.skipping =
            try_skipping(result, options, overrides.always_skips, [&](const Skipping& skipping) {
                Numerics numerics = checked->numerics;
                numerics.skipping = skipping;
                return schedule(problem_with(numerics), overrides);
            });
    if (overrides.always_skips && !result.precision.skipping)
        return Error(Failure::bad_usage, "--tune skip: it " + to_string(result.precision.skipping));
    if (last == Stage::schedule)
        return result;

    // Print the plan, and validate the text.
    options.progress("validating", 0);
    const Origin origin{network_.metadata, options.tuning, options.skip};
    if (target == Target::mpv) {
        result.files[""] = print_mpv(result.plan, origin, options.when, !options.when_given);
        validate_mpv(result.files[""], machine);
        result.validated = true;
    } else if (target == Target::magpie) {
        result.files = print_magpie(result.plan, origin, options.effect_name, options.strength);
        validate_magpie(result.files, machine);
        result.validated = true;
    } else {
        result.files = print_webgpu(result.plan, origin);
        result.validated = validate_webgpu(result.files, machine);
    }
    return result;
}

Result<SkippingError>
Compiler::try_skipping(Compilation& compiled, const CompileOptions& options, bool always,
                       const std::function<Result<Plan>(const Skipping&)>& plan) {
    if (simplified_.changes_size())
        return refusal("it changes its size between layers, and so looks far beyond any calm area");
    if (network_.colour() == Colour::chroma)
        return refusal("it is a chroma model");
    const Error too_light = refusal("looking for detail would slow it too much on busy pictures");
    if (!always && !could_gain_by_skipping(compiled.plan))
        return too_light;
    const double required = required_psnr(options.math, options.min_psnr);
    const double stricter = std::max(required - required_psnr(Math::fp16), 0.0);
    if (!leaves_room_for_skipping(compiled.precision.accuracy.psnr, required, stricter))
        return refusal("rounding leaves no accuracy to spare");
    if (!skippings_.contains(stricter))
        skippings_.emplace(stricter, choose_skipping(simplified_, stricter, options.progress));
    const Result<CheckedSkipping>& checked = skippings_.at(stricter);
    if (!checked)
        return checked.reason();
    Result<Plan> skipping = plan(checked->skipping);
    if (!skipping)
        return skipping.reason();
    if (!always && !gains_by_skipping(compiled.plan, *skipping))
        return too_light;
    compiled.plan = *std::move(skipping);
    return checked->error;
}

Result<Compilation> Compiler::compile(Target target, const CompileOptions& options, Stage last) {
    const bool makes_chroma = network_.colour() == Colour::chroma;
    if (makes_chroma && target != Target::mpv)
        fail_usage("a chroma model needs a video's planes, which only mpv gives it; --target {} "
                   "gets RGB",
                   limits_of(target).name);
    if (const auto& point = network_.metadata.hook_point;
        target != Target::mpv && point && point->has_offset())
        fail_usage("this network shifts the picture by an OFFSET, which only mpv can undo; use "
                   "--target mpv");
    std::vector<Machine> machines = machines_for(target, options);
    if (makes_chroma)
        for (Machine& machine : machines)
            machine.target = for_chroma(machine.target);
    if (last == Stage::validate)
        require_validator(options.math);
    const Machine* fastest = &machines.front();
    double least = INFINITY;
    for (std::size_t i = 0; machines.size() > 1 && i < machines.size(); ++i)
        if (const Result<Compilation> planned =
                run_stages(target, machines[i], options, Stage::schedule);
            planned && total_cost(planned->plan.passes) < least) {
            fastest = &machines[i];
            least = total_cost(planned->plan.passes);
        }
    Result<Compilation> result = run_stages(target, *fastest, options, last);
    options.progress("compiling", 1);
    return result;
}

int Compiler::choose_arrangement(std::span<const Arrangement> arrangements, const Machine& machine,
                                 const KernelLimits& kernels, std::optional<int> forced) {
    if (forced >= std::ssize(arrangements))
        fail_usage("--tune arrangement: this network has only {}", arrangements.size());
    if (forced)
        return *forced;
    if (const auto known = std::ranges::find(rankings_, machine, &Ranking::machine);
        known != rankings_.end())
        return known->fastest;
    rankings_.push_back(
        {machine, fastest_arrangement(simplified_, arrangements, machine, kernels)});
    return rankings_.back().fastest;
}

const Result<CheckedNumerics>& Compiler::check(const Arrangement& arrangement,
                                               const PrecisionOptions& options,
                                               const Progress& progress) {
    for (const Check& known : checks_)
        if (known.arrangement == arrangement && known.options == options)
            return known.result;
    const Graph graph = rearrange(simplified_, arrangement).value();
    checks_.push_back({arrangement, options, choose_numerics(graph, options, progress)});
    return checks_.back().result;
}

Plan Compiler::plan(Target target, const CompileOptions& options) {
    return (*compile(target, options, Stage::schedule)).plan;
}

MpvShader Compiler::for_mpv(const CompileOptions& options) {
    Compilation result = *compile(Target::mpv, options, Stage::validate);
    return {std::move(result.files[""]), result.precision, result.plan.storage.bytes_per_pixel};
}

WebGpuFolder Compiler::for_webgpu(const CompileOptions& options) {
    Compilation result = *compile(Target::webgpu, options, Stage::validate);
    return {std::move(result.files), result.precision, result.validated};
}

} // namespace upshade
