#include "cli/install_remarks.h"

#include "cli/install_sizes.h"
#include "install/chain.h"
#include "install/keys.h"
#include "install/loading.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace upshade {

void Remarks::on_player(const Player& player) {
    warnings.insert(warnings.end(), player.warnings.begin(), player.warnings.end());
    if (!player.without_compute.empty())
        warnings.push_back(
            fmt::format("{} has no compute shaders, which leaves only the fragment mode",
                        player.without_compute));
}

void Remarks::on_offers(const std::vector<Offer>& offers, const std::optional<DeviceInfo>& device) {
    for (const Offer& offer : offers) {
        for (const std::string& advice : offer.advice)
            notes.push_back(
                offers.size() > 1 ? fmt::format("for {}, {}", offer.shader.model, advice) : advice);
        if (offer.trial && offer.trial->original_ms) {
            const double gain = *offer.trial->original_ms / offer.trial->median_ms;
            auto& remarks = gain < 1 ? warnings : notes;
            remarks.push_back(
                fmt::format("on this GPU {} is {}{:.2f} times as fast as the original",
                            offer.shader.file, gain < 1 ? "only " : "", gain));
        }
        if (const auto warning = device ? warning_about_speed(offer, *device) : std::nullopt)
            warnings.push_back(*warning);
    }
}

void Remarks::on_earlier(const Installation& earlier, const Installation& installation) {
    std::set<std::string> gone;
    for (const InstalledShader& shader : earlier.shaders)
        if (std::ranges::count(installation.shaders, shader.model, &InstalledShader::model) == 0)
            gone.insert(shader.model);
    if (!gone.empty())
        notes.push_back(fmt::format(
            "this replaces {}; to keep several models, name them all in one install with --key",
            fmt::join(gone, " and ")));
    if (installation.key.empty() && !earlier.key.empty())
        notes.push_back(fmt::format("the toggle is gone; --key {} keeps it", earlier.key));
}

void Remarks::on_keys(const Configuration& configuration, const Installation& installation) {
    const auto binds = [&](std::string_view key) {
        return std::ranges::any_of(configuration.bindings(), [&](const Binding& binding) {
            return is_same_key(binding.key, key);
        });
    };
    if (binds(installation.key))
        notes.push_back(
            fmt::format("this hides your own binding of {} until you uninstall", installation.key));
    if (binds(status_key) || is_same_key(installation.key, status_key))
        notes.push_back(fmt::format(
            "{} is taken; bind another key to `script-message upshade-status`", status_key));
}

void Remarks::on_their_shaders(const Configuration& configuration, const Installation& installation,
                               const std::vector<hook::Size>& screens, const Arguments& arguments) {
    for (std::string& effect : Chain(configuration, installation).warnings(screens))
        warnings.push_back(std::move(effect));

    const std::set<std::string> networks = compilable_among_listed(configuration);
    std::set<std::string> left = networks;
    for (const auto& [entry, file] : installation.stand_ins)
        left.erase(name_of_entry(entry));
    // Each install replaces the last, so one command has to name them all.
    std::string command = fmt::format(R"(upshade install "{}")", fmt::join(networks, R"(" ")"));
    if (!arguments.config_dir.empty())
        command += fmt::format(R"( --config-dir "{}")", configuration.folder().path.string());
    if (left.size() == 1)
        notes.push_back(fmt::format(
            "{} is a network that upshade can compile; `{}` puts a faster shader in its place",
            *left.begin(), command));
    else if (!left.empty())
        notes.push_back(fmt::format("{} of your shaders are networks that upshade can compile; "
                                    "`{}` puts faster ones in their places",
                                    left.size(), command));
}

void Remarks::on_other_players(const Configuration& configuration) {
    for (const ConfigFolder& other : front_end_folders(configuration.surroundings()))
        if (other.path != configuration.folder().path)
            notes.push_back(fmt::format("for {} too, install again with --config-dir \"{}\"",
                                        other.front_end, other.path.string()));
}

} // namespace upshade
