#include "install/health.h"

#include "install/chain.h"
#include "install/keys.h"
#include "install/ladder.h"
#include "install/lines.h"
#include "install/loading.h"

#include <fmt/format.h>

#include <algorithm>

namespace upshade {
namespace {

/// Also reads the shaders, which the record does not hold.
void check_files(Health& health, Record& record, const std::filesystem::path& folder) {
    for (const auto& [name, sum] : record.checksums) {
        const FileText text = text_of(folder / name);
        if (!text)
            health.problems.push_back(fmt::format("{} is missing; install again", name));
        else if (!sum.empty() && sum != checksum(*text))
            health.notes.push_back(fmt::format("{} has been edited since its trial", name));
        for (InstalledShader& shader : record.installation.shaders)
            if (shader.file == name)
                shader.text = text.value_or("");
    }
}

void check_machine(Health& health, const Installation& installation, const Situation& situation) {
    const Equipment& then = installation.made_for;
    const Equipment now = equipment_of(situation);
    if (!then.gpu.empty() && then.gpu != now.gpu)
        health.problems.push_back(
            fmt::format("it was tried on {}, but mpv would now take {}; install again", then.gpu,
                        now.gpu.empty() ? "no GPU that upshade finds" : now.gpu));
    else if (!then.driver.empty() && then.driver != now.driver)
        health.notes.push_back(fmt::format("the driver was {} and is now {}; uninstall and install "
                                           "again to choose the mode afresh",
                                           then.driver, now.driver));
    if (!then.mpv.empty() && !now.mpv.empty() && then.mpv != now.mpv)
        health.notes.push_back(fmt::format("mpv was {} and is now {}; installing again may find a "
                                           "faster mode",
                                           then.mpv, now.mpv));
    std::set<std::string> modes;
    for (const InstalledShader& shader : installation.shaders)
        modes.insert(shader.math);
    for (const std::string& mode : modes)
        // Where mpv lacks halves, fp16 computes in fp32.
        if (const auto math = parse_math(mode);
            math && (needs_vulkan(*math) || !situation.player.without_compute.empty()))
            if (const std::string obstacle = obstacle_to(situation, *math); !obstacle.empty())
                health.problems.push_back(
                    fmt::format("the mode is {}: {}; install again", mode, obstacle));
}

void check_stand_ins(Health& health, const Installation& installation, const Configuration& own) {
    for (const auto& [entry, sum] : installation.originals) {
        const FileText text = text_of(own.resolve(entry));
        const bool listed = all_entries(own).contains(entry);
        if (!listed || (text && checksum(*text) != sum))
            health.problems.push_back(
                fmt::format("{} has a stand-in, but {}; uninstall, or install again",
                            name_of_entry(entry), listed ? "has changed" : "is no longer listed"));
    }
}

/// `whole` is the configuration as mpv reads it, our block included.
void check_loading(Health& health, const Record& record, const Configuration& whole,
                   const Chain& chain) {
    const ShaderList& listed = whole.shaders();
    const ShaderList ours = chain.starting_entries();
    for (const std::string& entry : ours)
        if (std::ranges::count(listed, entry) == 0)
            health.problems.push_back(fmt::format(
                "mpv does not load {}: its line is gone, or a later line or an included file sets "
                "glsl-shaders anew; install again",
                name_of_entry(entry)));
    if (health.problems.empty() && chain.starts_at_front() && !ours.empty() &&
        listed.front() != ours.front())
        health.problems.emplace_back(
            "a shader that enlarges the picture now comes before ours; install again");
    if (record.format == 1)
        health.notes.emplace_back(
            "an earlier upshade installed it; install again to keep it in the "
            "list when a profile or a key replaces that");
    else if (std::ranges::count(whole.scripts(), reference_to(script_file)) == 0)
        health.notes.push_back(
            fmt::format("mpv does not load {}, so profiles and keys can drop the "
                        "shader; install again",
                        script_file));
}

void check_key(Health& health, const Installation& installation, const Configuration& whole) {
    const auto& bindings = whole.bindings();
    const auto last = std::find_if(bindings.rbegin(), bindings.rend(), [&](const Binding& binding) {
        return is_same_key(binding.key, installation.key);
    });
    const auto is_ours = [](const std::string& word) { return word.find("upshade") != word.npos; };
    if (!installation.key.empty() &&
        (last == bindings.rend() || std::ranges::none_of(last->commands.back(), is_ours)))
        health.problems.push_back(
            fmt::format("the key {} is no longer bound to it in {}; install again",
                        installation.key, whole.resolve(whole.bindings_file()).string()));
}

} // namespace

Equipment equipment_of(const Situation& situation) {
    const DeviceInfo device = situation.device.value_or(DeviceInfo{});
    const Player& player = situation.player;
    return {device.name, device.driver, player.version ? to_string(*player.version) : "",
            player.api};
}

Health health_of(Record record, const Configuration& configuration, const Situation& situation) {
    Health health;
    if (!record.installation.choices.empty()) {
        check_files(health, record, configuration.folder().path / shader_folder);
        const Chain chain(configuration, record.installation);
        const Configuration whole(configuration.folder(), configuration.surroundings(),
                                  Configuration::Block::included);
        check_loading(health, record, whole, chain);
        check_key(health, record.installation, whole);
        check_stand_ins(health, record.installation, configuration);
        check_machine(health, record.installation, situation);
        for (std::string& effect : chain.warnings({common_screens.begin(), common_screens.end()}))
            health.notes.push_back(std::move(effect));
    } else if (record.format != 0) {
        health.problems.push_back(fmt::format(
            "mpv.conf has upshade's block, but it has been edited or {} is lost; install again",
            record_file));
    }
    const auto& warnings = situation.player.warnings;
    health.problems.insert(health.problems.end(), warnings.begin(), warnings.end());
    return health;
}

} // namespace upshade
