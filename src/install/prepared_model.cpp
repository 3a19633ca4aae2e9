#include "install/prepared_model.h"

#include "core/error.h"
#include "core/text.h"
#include "tune/tuner.h"

#include <algorithm>

namespace upshade {
namespace {

/// On Windows mpv splits a list of files at a semicolon.
std::string listable(std::string name) {
    std::ranges::replace(name, ';', '_');
    return file_name_from(name);
}

/// The selected mode's, if that ran and was correct.
const tune::Candidate* selected_candidate(const PreparedModel& prepared) {
    for (const ModeResult& result : prepared.modes)
        if (result.math == prepared.selection.math && result.is_correct())
            return &*result.candidate;
    return nullptr;
}

tune::Candidate benchmark_ready_made(const ModelOperand& model, const DeviceInfo& device) {
    CompileOptions options = model.compiled_with;
    fit_to_device(options, device);
    if (options.subgroup != model.compiled_with.subgroup)
        fail_missing("it is for subgroups of {} lanes, and {} has {}; install its model instead",
                     model.compiled_with.subgroup, device.name, options.subgroup);
    return {options.math, {}, model.shader, tune::benchmark_alone(device, model.shader)};
}

PreparedModel prepare_ready_made(const ModelOperand& model, const InstallRequest& request,
                                 const Situation& situation) {
    const Math math = model.compiled_with.math;
    if (request.math.value_or(math) != math || request.options_for(math).when_given)
        fail_usage("a ready-made shader is installed as it is; for another --math or --when, name "
                   "its model");
    const std::string stem = std::filesystem::path(model.path).stem().string();
    PreparedModel prepared{{listable(stem) + ".glsl", model.name, math, model.shader}, true};
    prepared.modes = benchmark_modes(situation, math, [&](Math) {
        request.progress("timing " + model.name, 0);
        return benchmark_ready_made(model, *situation.device);
    });
    prepared.selection = select_mode(situation, math, prepared.modes, nullptr);
    if (const tune::Candidate* candidate = selected_candidate(prepared))
        prepared.benchmark = candidate->benchmark;
    return prepared;
}

/// What is installed for this model on this GPU, or null.
const InstalledShader* earlier_shader(const ModelOperand& model, const Situation& situation,
                                      const Installation& earlier) {
    for (const InstalledShader& shader : earlier.shaders)
        if (shader.model == model.name && earlier.made_for.gpu == equipment_of(situation).gpu &&
            shader.tuned.macs_per_pixel == model.network->macs_per_pixel())
            return &shader;
    return nullptr;
}

PreparedModel prepare_network(const ModelOperand& model, const InstallRequest& request,
                              const Situation& situation, const InstalledShader* earlier) {
    const auto options_for = [&](Math math) {
        CompileOptions options = request.options_for(math);
        // Every profile gets its turn among the plans, and another maker's could mislead the choice
        // of a mode.
        if (request.compares_plans && situation.device)
            options.gpu = nullptr;
        // --when is for the other models: a stand-in keeps its original's condition.
        if (!model.stand_ins.empty())
            options.when_given = false;
        return options;
    };
    tune::Tuner tuner(*model.network, situation.device);
    PreparedModel prepared;
    prepared.modes = benchmark_modes(situation, request.math,
                                     [&](Math math) { return tuner.benchmark(options_for(math)); });
    prepared.selection = select_mode(situation, request.math, prepared.modes, earlier);
    const Math math = prepared.selection.math;
    InstalledShader& shader = prepared.shader;
    shader = {
        .file = fmt::format("{}-{}.glsl", listable(model.network->metadata.name), to_string(math)),
        .model = model.name,
        .math = math,
        .tuned = {model.network->macs_per_pixel(), prepared.selection.modes_compared}};

    const tune::Candidate* best = selected_candidate(prepared);
    // Fragment shaders have one plan.
    if (best != nullptr && request.compares_plans && math != Math::fragment) {
        std::optional<tune::PlanOptions> last_time;
        if (earlier != nullptr && earlier->math == math)
            last_time = earlier->tuned.plan;
        prepared.plans = tuner.benchmark_plans(options_for(math), *best, last_time);
        best = &tune::winner_of(prepared.plans);
        shader.tuned.plan = best->plan;
        prepared.plan_was_kept = best->plan == last_time;
    }
    shader.text = best != nullptr ? best->shader : tuner.compile(options_for(math));
    if (best != nullptr)
        prepared.benchmark = best->benchmark;
    return prepared;
}

} // namespace

PreparedModel prepare_model(const ModelOperand& model, const InstallRequest& request,
                            const Situation& situation, const Installation& earlier) {
    if (!model.network)
        return prepare_ready_made(model, request, situation);
    PreparedModel prepared =
        prepare_network(model, request, situation, earlier_shader(model, situation, earlier));
    if (model.stand_ins.empty())
        return prepared;

    prepared.stand_ins = model.stand_ins;
    for (StandIn& stand_in : prepared.stand_ins)
        stand_in.file = prepared.shader.file;
    if (prepared.benchmark) {
        request.progress(fmt::format("timing {} as it is", model.name), 0);
        prepared.original = tune::benchmark_original(*situation.device, model.shader,
                                                     prepared.shader.text, *model.network);
        prepared.refusal = compare_times(*prepared.original, *prepared.benchmark);
    } else {
        prepared.refusal = compare_passes(model.shader, prepared.shader.text);
    }
    if (prepared.refusal)
        prepared.refusal->name = name_of_entry(model.stand_ins.front().entry);
    return prepared;
}

} // namespace upshade
