#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace upshade {

/// What decides where mpv looks. A variable that is not set is empty.
struct Surroundings {
    std::filesystem::path mpv_home;
    std::filesystem::path xdg_config_home;
    std::filesystem::path home;
    std::filesystem::path appdata;
    /// mpv itself, unless it is missing or a Flatpak.
    std::optional<std::filesystem::path> program;
    std::filesystem::path mpvnet_home;
    std::optional<std::filesystem::path> mpvnet_program;
    bool windows = false;
    bool macos = false;
};

Surroundings current_surroundings();

struct ConfigFolder {
    std::filesystem::path path;
    /// Folders whose mpv.conf is read before this one's, the least important first.
    std::vector<std::filesystem::path> beneath;
    bool flatpak = false;
    /// The player that is built on mpv and owns the folder. Empty for mpv itself.
    std::string front_end;
};

constexpr const char* flatpak_name = "io.mpv.Mpv";

/// `chosen` is --config-dir, if given. The folder need not exist yet.
ConfigFolder find_config_folder(const std::filesystem::path& chosen, const Surroundings& around);

/// The folders that other players built on mpv have made on this machine.
std::vector<ConfigFolder> front_end_folders(const Surroundings& around);

/// Resolves a leading ~/ as mpv does.
std::filesystem::path expand_home(const std::filesystem::path& path, const Surroundings& around);

} // namespace upshade
