#include "install/health.h"

#include "install/keys.h"
#include "install/lines.h"

#include <algorithm>

namespace upshade {
namespace {

using finding::Findings;

/// Also reads the shaders, which the record does not hold.
void check_files(Findings& health, Record& record, const std::filesystem::path& folder) {
    for (const auto& [name, sum] : record.checksums) {
        const FileText text = text_of(folder / name);
        if (!text)
            health.problems.emplace_back(finding::FileMissing{name});
        else if (!sum.empty() && sum != checksum(*text))
            health.notes.emplace_back(finding::FileEdited{name});
        for (InstalledShader& shader : record.installation.shaders)
            if (shader.file == name)
                shader.text = text.value_or("");
    }
}

void check_machine(Findings& health, const Installation& installation, const Situation& situation) {
    using Changed = finding::EquipmentChanged;
    const Equipment& then = installation.made_for;
    const Equipment now = equipment_of(situation);
    if (!then.gpu.empty() && then.gpu != now.gpu)
        health.problems.emplace_back(Changed{Changed::Part::gpu, then.gpu, now.gpu});
    else if (!then.driver.empty() && then.driver != now.driver)
        health.notes.emplace_back(Changed{Changed::Part::driver, then.driver, now.driver});
    if (!then.mpv.empty() && !now.mpv.empty() && then.mpv != now.mpv)
        health.notes.emplace_back(Changed{Changed::Part::mpv, then.mpv, now.mpv});
    std::set<Math> modes;
    for (const InstalledShader& shader : installation.shaders)
        modes.insert(shader.math);
    for (const Math math : modes)
        if (const Obstacle found = obstacle_to_installed(situation, math); found != Obstacle::none)
            health.problems.emplace_back(finding::ModeUnusable{math, found});
}

void check_stand_ins(Findings& health, const Installation& installation, const Configuration& own) {
    const std::set<std::string> entries = own.all_entries();
    for (const StandIn& stand_in : installation.stand_ins) {
        const FileText text = text_of(own.resolve(stand_in.entry));
        const bool listed = entries.contains(stand_in.entry);
        if (!listed || (text && checksum(*text) != stand_in.checksum))
            health.problems.emplace_back(
                finding::StandInOutdated{name_of_entry(stand_in.entry), listed});
    }
}

/// `whole` is the configuration as mpv reads it, our block included.
void check_loading(Findings& health, const Record& record, const Configuration& whole,
                   const Chain& chain) {
    const ShaderList& listed = whole.shaders();
    const ShaderList ours = entries_of(record.installation.choices.front());
    for (const std::string& entry : ours)
        if (std::ranges::count(listed, entry) == 0)
            health.problems.emplace_back(finding::NotLoaded{name_of_entry(entry)});
    if (health.problems.empty() && chain.starts_at_front() && listed.front() != ours.front())
        health.problems.emplace_back(finding::OutOfOrder{});
    const bool has_stand_ins = !record.installation.stand_ins.empty();
    if (record.format == 1 || (record.format == 2 && has_stand_ins))
        health.notes.emplace_back(finding::EarlierRelease{});
    else if (std::ranges::count(whole.scripts(), reference_to(script_file)) == 0)
        (has_stand_ins ? health.problems : health.notes)
            .emplace_back(finding::NotLoaded{script_file});
}

void check_key(Findings& health, const Installation& installation, const Configuration& whole) {
    const auto& bindings = whole.bindings();
    const auto last = std::find_if(bindings.rbegin(), bindings.rend(), [&](const Binding& binding) {
        return is_same_key(binding.key, installation.key);
    });
    const auto is_ours = [](const std::string& word) { return word.find("upshade") != word.npos; };
    if (!installation.key.empty() &&
        (last == bindings.rend() || std::ranges::none_of(last->commands.back(), is_ours)))
        health.problems.emplace_back(
            finding::KeyUnbound{installation.key, whole.resolve(whole.bindings_file())});
}

} // namespace

void check_settings(Findings& findings, const Configuration& configuration,
                    const Situation& situation, const Chain& chain) {
    const bool has_luma_model = std::ranges::any_of(
        chain.facts().ours, [](const auto& ours) { return ours.second == "LUMA"; });
    finding::append(findings, harmful_settings(configuration, has_luma_model));
    finding::append(findings, situation.findings);
}

Findings health_of(const Configuration& configuration, const Situation& situation) {
    Findings health;
    Record record = configuration.record();
    check_files(health, record, configuration.folder().path / shader_folder);
    const Chain chain(configuration, record.installation);
    finding::append(health.notes, missing_shaders(configuration));
    if (!record.installation.choices.empty()) {
        const Configuration whole(configuration.folder(), configuration.surroundings(),
                                  Configuration::Block::included);
        check_loading(health, record, whole, chain);
        check_key(health, record.installation, whole);
        check_stand_ins(health, record.installation, configuration);
        check_machine(health, record.installation, situation);
        health.details = chain.effects({tune::common_screens.begin(), tune::common_screens.end()});
        finding::append(health.notes, effects_in_short(health.details));
    } else if (record.format != 0) {
        health.problems.emplace_back(finding::RecordLost{});
    }
    check_settings(health, configuration, situation, chain);
    return health;
}

} // namespace upshade
