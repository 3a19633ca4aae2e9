#include "install/install.h"

#include "core/ascii.h"
#include "core/error.h"
#include "install/advice.h"
#include "install/keys.h"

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
    if (added > 1 && request.key.empty() && !request.chooses_by_size())
        fail_usage("several models need --key to step through them, or --fps to choose by size");
    if (added == 0 && !operands.models.empty() && request.options_for(Math::fp16).when_given)
        fail_usage("a stand-in runs exactly when your shader does, so --when does not apply; for a "
                   "changed copy, use `upshade export`");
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

Installation installation_of(const std::vector<PreparedModel>& models,
                             const InstallRequest& request, const Situation& situation,
                             const InstallObserver& observer) {
    Installation installation{.made_for = equipment_of(situation)};
    if (request.chooses_by_size()) {
        const SizeMeasurements sizes = measure_sizes(models, *situation.device, request);
        observer.measured(sizes);
        add_choice_by_size(installation, sizes);
        if (installation.shaders.empty())
            fail("even the smallest model, {}, does not fit at {:g} frames a second on {}, so "
                 "nothing was installed",
                 sizes.models.back().name, sizes.fps, situation.device->name);
    }
    if (!request.chooses_by_size() || (request.operands.size() > 1 && !request.key.empty()))
        add_choices(installation, models);
    return installation;
}

bool has_stand_in_for(const Installation& installation,
                      const std::vector<finding::OriginalStays>& originals) {
    return std::ranges::any_of(installation.stand_ins, [&](const StandIn& stand_in) {
        return std::ranges::count(originals, name_of_entry(stand_in.entry),
                                  &finding::OriginalStays::name) > 0;
    });
}

} // namespace

InstallOutcome install(const InstallRequest& request, const InstallObserver& observer) {
    const std::string key =
        request.key.empty() ? "" : in_context("--key", [&] { return key_name(request.key); });
    const Surroundings around = current_surroundings();
    const Configuration configuration(find_config_folder(request.config_dir, around), around);
    const Installation& earlier = configuration.record().installation;
    ModelOperands operands = operands_of(request, configuration);

    const Situation situation = examine(configuration, request.device);
    observer.examined(configuration.folder(), situation);
    if (request.chooses_by_size() && !situation.device)
        fail_missing("--fps needs a GPU to measure; name one model instead");

    InstallOutcome outcome{.folder = configuration.folder().path, .left_out = operands.left_out};
    for (const ModelOperand& operand : operands.models)
        try {
            outcome.models.push_back(prepare_model(operand, request, situation, earlier));
            observer.prepared(outcome.models.back(), situation);
        } catch (const Error& error) {
            // One shader of many does not stop the others.
            if (!request.mine || error.failure() != Failure::bad_input)
                throw Error(error.failure(), fmt::format("{}: {}", operand.path, error.what()));
            outcome.left_out.push_back({name_of_entry(operand.stand_ins.front().entry),
                                        finding::OriginalStays::Why::not_compiled, error.what()});
        }
    std::vector<PreparedModel> models;
    std::vector<finding::OriginalStays> staying = outcome.left_out;
    for (const PreparedModel& model : outcome.models)
        if (model.refusal)
            staying.push_back(*model.refusal);
        else
            models.push_back(model);
    check_names(models);

    outcome.installation = installation_of(models, request, situation, observer);
    outcome.installation.key = key;
    // With nothing to install, the earlier installation goes only if it has a stand-in for a shader
    // that stays.
    if (models.empty() && !has_stand_in_for(earlier, staying))
        return outcome;
    add_advice(outcome.findings,
               {request, configuration, situation, models, outcome.installation, staying});
    outcome.changes = request.dry_run
                          ? changes_towards(configuration, outcome.installation)
                          : change_folder(configuration.folder(), around, outcome.installation);
    return outcome;
}

} // namespace upshade
