#include "install/advice.h"

#include "install/chain.h"
#include "install/health.h"
#include "install/keys.h"

#include <algorithm>

namespace upshade {
namespace {

using finding::Findings;

void advise_on_model(Findings& findings, const PreparedModel& model,
                     const InstallOutcome& outcome) {
    const Situation& situation = outcome.situation;
    if (auto obstructed = model.selection.obstructed) {
        obstructed->model = model.shader.model;
        findings.problems.emplace_back(*obstructed);
    }
    if (!model.stand_ins.empty()) {
        const StandIn& stand_in = model.stand_ins.front();
        if (!stand_in.options.empty() && !situation.player.takes_parameters())
            findings.problems.emplace_back(
                finding::ParametersUnsupported{name_of_entry(stand_in.entry)});
    } else if (situation.device && !outcome.sizes) {
        if (const auto dropped = frames_dropped_by(model, *situation.device))
            findings.problems.emplace_back(*dropped);
    }
}

void advise_on_vulkan(Findings& findings, const std::vector<PreparedModel>& models) {
    std::set<double> gains;
    for (const PreparedModel& model : models) {
        double gain = model.selection.gain_on_vulkan;
        // Then it is the original that runs now.
        if (model.refusal)
            gain *= model.refusal->why == finding::OriginalStays::Why::slower
                        ? model.original->median_ms / model.benchmark->median_ms
                        : 0;
        if (gain >= least_gain_on_vulkan)
            gains.insert(gain);
    }
    if (!gains.empty())
        findings.notes.emplace_back(finding::FasterOnVulkan{*gains.begin(), *gains.rbegin()});
}

void advise_on_earlier(Findings& findings, const Installation& earlier, const Installation& now) {
    finding::ReplacesModels replaced;
    for (const InstalledShader& shader : earlier.shaders)
        if (std::ranges::count(now.shaders, shader.model, &InstalledShader::model) == 0)
            replaced.models.insert(shader.model);
    if (!replaced.models.empty())
        findings.notes.emplace_back(replaced);
    if (now.key.empty() && !earlier.key.empty())
        findings.notes.emplace_back(finding::KeyDropped{earlier.key});
}

void advise_on_keys(Findings& findings, const Configuration& configuration,
                    const Installation& installation) {
    const std::string& own = installation.key;
    if (!own.empty() && std::ranges::any_of(configuration.bindings(), [&](const Binding& binding) {
            return is_same_key(binding.key, own);
        }))
        findings.notes.emplace_back(finding::KeyHidesBinding{own});
    const PlayerKeys& keys = installation.player_keys;
    for (const auto& [name, key] : {std::pair{"status", keys.status},
                                    {"split", keys.split},
                                    {"weaker", keys.weaker},
                                    {"stronger", keys.stronger}})
        if (key.empty())
            findings.notes.emplace_back(finding::NoFreeKey{name});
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

Findings advice_on(const InstallOutcome& outcome, const InstallRequest& request,
                   const Configuration& configuration) {
    const Installation& installation = outcome.installation;
    const Situation& situation = outcome.situation;
    Findings findings;
    if (!request.vulkan)
        advise_on_vulkan(findings, outcome.models);
    if (installation.choices.empty())
        return findings;
    const Installation& earlier = configuration.record().installation;
    advise_on_earlier(findings, earlier, installation);
    if (!request.vulkan && !earlier.vulkan_lines.empty())
        findings.notes.emplace_back(finding::VulkanDropped{});
    const Chain chain(configuration, installation);
    check_settings(findings, configuration, situation, chain);
    if (!situation.player.without_compute.empty())
        findings.notes.emplace_back(finding::NoComputeShaders{situation.player.without_compute});
    for (const PreparedModel& model : outcome.models)
        if (!model.refusal)
            advise_on_model(findings, model, outcome);
    advise_on_keys(findings, configuration, installation);

    std::vector<hook::Size> screens(tune::common_screens.begin(), tune::common_screens.end());
    if (request.screen)
        screens = {*request.screen};
    const std::vector<finding::Any> effects = chain.effects(screens);
    finding::append(findings.details, effects);
    finding::append(findings.problems, effects_in_short(effects));
    finding::append(findings.problems, missing_shaders(configuration));
    for (const ConfigFolder& other : front_end_folders(configuration.surroundings()))
        if (request.config_dir.empty() && other.path != configuration.folder().path)
            findings.notes.emplace_back(finding::OtherPlayer{other.front_end, other.path});
    return findings;
}

} // namespace upshade
