#include "install/advice.h"

#include "install/chain.h"
#include "install/health.h"
#include "install/keys.h"
#include "install/loading.h"

#include <algorithm>

namespace upshade {
namespace {

using finding::Findings;

void advise_on_model(Findings& findings, const PreparedModel& model, const AdviceSources& sources) {
    const std::string& name = model.shader.model;
    if (auto obstructed = model.selection.obstructed) {
        obstructed->model = name;
        findings.notes.emplace_back(*obstructed);
    }
    if (auto faster = model.selection.on_vulkan) {
        faster->model = name;
        findings.notes.emplace_back(*faster);
    }
    if (!model.stand_ins.empty()) {
        const StandIn& stand_in = model.stand_ins.front();
        if (!stand_in.options.empty() && !sources.situation.player.takes_parameters())
            findings.problems.emplace_back(
                finding::ParametersUnsupported{name_of_entry(stand_in.entry)});
    } else if (sources.situation.device && !sources.request.chooses_by_size()) {
        if (const auto dropped = frames_dropped_by(model, *sources.situation.device))
            findings.problems.emplace_back(*dropped);
    }
}

void advise_on_earlier(Findings& findings, const Installation& earlier, const Installation& now) {
    finding::ReplacesModels replaced;
    for (const InstalledShader& shader : earlier.shaders)
        if (std::ranges::count(now.shaders, shader.model, &InstalledShader::model) == 0)
            replaced.models.insert(shader.model);
    if (!replaced.models.empty() && !now.shaders.empty())
        findings.notes.emplace_back(replaced);
    if (now.key.empty() && !earlier.key.empty())
        findings.notes.emplace_back(finding::KeyDropped{earlier.key});
}

void advise_on_keys(Findings& findings, const Configuration& configuration,
                    const std::string& key) {
    const auto binds = [&](std::string_view wanted) {
        return std::ranges::any_of(configuration.bindings(), [&](const Binding& binding) {
            return is_same_key(binding.key, wanted);
        });
    };
    if (!key.empty() && binds(key))
        findings.notes.emplace_back(finding::KeyHidesBinding{key});
    if (binds(status_key) || is_same_key(key, status_key))
        findings.notes.emplace_back(finding::StatusKeyTaken{status_key});
}

void advise_on_networks(Findings& findings, const AdviceSources& sources) {
    if (sources.request.mine)
        return;
    finding::CompilableShaders found;
    for (const ModelOperand& model :
         read_own_shaders(sources.configuration, {.progress = sources.request.progress}).models)
        found.names.insert(name_of_entry(model.stand_ins.front().entry));
    for (const finding::OriginalStays& original : sources.left_out)
        found.names.erase(original.name);
    for (const StandIn& stand_in : sources.installation.stand_ins)
        found.names.erase(name_of_entry(stand_in.entry));
    if (!sources.request.config_dir.empty())
        found.folder = sources.configuration.folder().path;
    if (!found.names.empty())
        findings.notes.emplace_back(found);
}

} // namespace

std::optional<finding::DropsFrames> frames_dropped_by(const PreparedModel& model,
                                                      const DeviceInfo& device) {
    if (!model.benchmark)
        return std::nullopt;
    const finding::DropsFrames found{
        model.shader.model,
        tune::estimate_cost(device, model.shader.text, *model.benchmark, {1920, 1080}),
        tune::budget_for(24, device.memory_mib)};
    return found.cost.within(found.budget) ? std::nullopt : std::optional(found);
}

void add_advice(Findings& findings, const AdviceSources& sources) {
    const auto& [request, configuration, situation, models, installation, left_out] = sources;
    advise_on_earlier(findings, configuration.record().installation, installation);
    if (models.empty())
        return;
    const Chain chain(configuration, installation);
    check_settings(findings, configuration, situation, chain);
    if (!situation.player.without_compute.empty())
        findings.problems.emplace_back(finding::NoComputeShaders{situation.player.without_compute});
    for (const PreparedModel& model : models)
        advise_on_model(findings, model, sources);
    advise_on_keys(findings, configuration, installation.key);

    std::vector<hook::Size> screens(tune::common_screens.begin(), tune::common_screens.end());
    if (request.screen)
        screens = {*request.screen};
    finding::append(findings.problems, missing_shaders(configuration));
    finding::append(findings.problems, chain.effects(screens));
    advise_on_networks(findings, sources);
    for (const ConfigFolder& other : front_end_folders(configuration.surroundings()))
        if (request.config_dir.empty() && other.path != configuration.folder().path)
            findings.notes.emplace_back(finding::OtherPlayer{other.front_end, other.path});
}

} // namespace upshade
