#include "install/install.h"

#include "core/ascii.h"
#include "core/error.h"
#include "install/advice.h"
#include "install/chain.h"
#include "install/keys.h"
#include "install/loading.h"
#include "install/vulkan_switch.h"

#include <algorithm>

namespace upshade {
namespace {

ModelOperands operands_of(const InstallRequest& request, const Configuration& configuration) {
    if (request.mine)
        return read_own_shaders(configuration, request.read);
    std::vector<std::string> names = request.operands;
    if (names.empty() && request.chooses_by_size())
        names = {"tiny", "small", "large"};
    else if (names.empty())
        names.emplace_back(default_model);
    ModelOperands operands =
        read_operands(names, request.read, configuration, !request.chooses_by_size());
    const auto added = std::ranges::count_if(
        operands.models, [](const ModelOperand& model) { return model.stand_ins.empty(); });
    const auto chroma = std::ranges::count_if(operands.models, &ModelOperand::adds_chroma);
    const bool only_chroma = chroma > 0 && chroma == std::ssize(operands.models);
    if (only_chroma && request.chooses_by_size())
        fail_usage("--fps chooses among models that enlarge, and gives chroma models the time that "
                   "is left; name one such as small too");
    if ((only_chroma ? chroma : added - chroma) > 1 && request.key.empty() &&
        !request.chooses_by_size())
        fail_usage("several models need --key to step through them, or --fps to choose by size");
    if (chroma > 1 && !only_chroma && !request.chooses_by_size())
        fail_usage("only one chroma model can run beside the others");
    if (added == 0 && !operands.models.empty() &&
        (request.options_for(Math::fp16).when_given || request.strength != 1))
        fail_usage("a faster copy does exactly what your shader does, so {} does not apply; for a "
                   "changed copy, use `upshade export`",
                   request.strength != 1 ? "--strength" : "--when");
    return operands;
}

/// Windows and macOS do not tell case apart.
void check_names(const std::vector<PreparedModel>& models) {
    std::set<std::string> files;
    for (const PreparedModel& model : models)
        if (!files.insert(lower_case(model.shader.file)).second)
            fail_usage("two shaders would be named {}; rename one of the models",
                       model.shader.file);
}

/// Among the built-in models, --fps needs the lesser ones only if the best is too slow somewhere.
void prepare_needed_models(InstallOutcome& outcome, std::vector<ModelOperand> models,
                           const InstallRequest& request, const Installation& earlier,
                           tune::TrialRunner* runner) {
    const auto prepared = [&](const std::vector<ModelOperand>& some) {
        return prepare_models(some, request, outcome.situation, earlier, runner);
    };
    if (!request.chooses_by_size() || !request.operands.empty()) {
        outcome.models = prepared(models);
        return;
    }
    const auto best = std::ranges::max_element(
        models, {}, [](const ModelOperand& model) { return model.network->macs_per_pixel(); });
    outcome.models = prepared({*best});
    SizeMeasurements sizes = measure_sizes(outcome.models, *outcome.situation.device, request);
    if (std::ranges::none_of(sizes.choices, &tune::SizeChoice::is_short_of_time)) {
        outcome.sizes = std::move(sizes);
        return;
    }
    // So that its sizes are not timed again.
    outcome.models.front().shader = sizes.shaders.front();
    models.erase(best);
    const std::vector<PreparedModel> lesser = prepared(models);
    outcome.models.insert(outcome.models.begin(), lesser.begin(), lesser.end());
}

/// Colour takes a small share of a frame, so these are not worth a search for plans.
void prepare_built_in_chroma(InstallOutcome& outcome, InstallRequest request,
                             const Configuration& configuration, tune::TrialRunner* runner) {
    request.compares_plans = false;
    const ModelOperands chroma = read_operands(
        {"tiny-chroma", "small-chroma"}, {.progress = request.progress}, configuration, false);
    std::ranges::move(prepare_models(chroma.models, request, outcome.situation,
                                     configuration.record().installation, runner),
                      std::back_inserter(outcome.models));
}

void choose_installation(InstallOutcome& outcome, const InstallRequest& request) {
    std::vector<PreparedModel> models = outcome.models;
    std::erase_if(models, [](const PreparedModel& model) { return model.refusal.has_value(); });
    check_names(models);
    Installation& installation = outcome.installation;
    for (const PreparedModel& model : outcome.models)
        if (model.refusal && model.benchmark)
            installation.passed_over.push_back(model.shader);
    installation.made_for = equipment_of(outcome.situation);
    if (request.chooses_by_size()) {
        const DeviceInfo& device = *outcome.situation.device;
        if (!outcome.sizes)
            outcome.sizes = measure_sizes(models, device, request);
        SizeMeasurements& sizes = *outcome.sizes;
        if (std::ranges::all_of(sizes.choices,
                                [](const auto& size) { return size.models.empty(); }))
            fail("even the smallest model, {}, does not fit at {:g} frames a second on {}, so "
                 "nothing was installed; it takes {:.1f} ms for a frame of {}p video",
                 sizes.models.back().name, sizes.fps, device.name, sizes.choices.front().cost.ms,
                 sizes.choices.front().video.height);
        measure_chroma(sizes, models, device, request.progress);
        add_choice_by_size(installation, sizes);
    }
    if (!request.chooses_by_size() ||
        (!request.operands.empty() && outcome.sizes->models.size() > 1 && !request.key.empty()))
        add_choices(installation, models);
}

std::set<std::string> other_networks(const InstallOutcome& outcome, const InstallRequest& request,
                                     const Configuration& configuration) {
    std::set<std::string> names;
    for (const ModelOperand& model :
         read_own_shaders(configuration, {.progress = request.progress}).models)
        if (const std::string name = name_of_entry(model.stand_ins.front().entry);
            !outcome.stays(name))
            names.insert(name);
    for (const StandIn& stand_in : outcome.installation.stand_ins)
        names.erase(name_of_entry(stand_in.entry));
    return names;
}

} // namespace

bool InstallOutcome::stays(const std::string& name) const {
    return std::ranges::count(left_out, name, &finding::OriginalStays::name) > 0 ||
           std::ranges::any_of(models, [&](const PreparedModel& model) {
               return model.refusal && model.refusal->name == name;
           });
}

InstallOutcome install(const InstallRequest& request) {
    const std::string key =
        request.key.empty() ? "" : in_context("--key", [&] { return key_name(request.key); });
    const Surroundings around = current_surroundings();
    const Configuration configuration(find_config_folder(request.config_dir, around), around);
    const Installation& earlier = configuration.record().installation;
    const ModelOperands operands = operands_of(request, configuration);

    InstallOutcome outcome{.folder = configuration.folder(),
                           .situation = examine(configuration, request.device),
                           .left_out = operands.left_out};
    if (request.chooses_by_size() && !outcome.situation.device)
        fail_missing("--fps needs a GPU to measure; name one model instead");
    std::optional<VulkanSwitch> vulkan;
    if (request.vulkan)
        outcome.situation =
            vulkan.emplace(configuration, outcome.situation, request.device).situation();
    const auto& device = outcome.situation.device;
    auto runner = device ? std::make_unique<tune::TrialRunner>(*device) : nullptr;
    prepare_needed_models(outcome, operands.models, request, earlier, runner.get());
    if (request.chooses_by_size() && request.operands.empty() && !has_chroma_shader(configuration))
        prepare_built_in_chroma(outcome, request, configuration, runner.get());
    runner.reset();
    choose_installation(outcome, request);
    outcome.installation.key = key;
    outcome.installation.player_keys = free_player_keys(configuration, key);
    if (vulkan)
        outcome.findings = vulkan->apply_to(outcome.installation);
    finding::append(outcome.findings, advice_on(outcome, request, configuration));
    if (!request.mine)
        outcome.other_networks = other_networks(outcome, request, configuration);

    // With nothing to install, the earlier installation goes only if it has a stand-in for a shader
    // that stays.
    if (outcome.installation.choices.empty() &&
        std::ranges::none_of(earlier.stand_ins, [&](const StandIn& stand_in) {
            return outcome.stays(name_of_entry(stand_in.entry));
        }))
        return outcome;
    outcome.changes = request.dry_run
                          ? changes_towards(configuration, outcome.installation)
                          : change_folder(configuration.folder(), around, outcome.installation);
    return outcome;
}

} // namespace upshade
