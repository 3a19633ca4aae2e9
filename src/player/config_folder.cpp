#include "player/config_folder.h"

#include "base/error.h"
#include "base/process.h"

#include <cstdlib>

namespace upshade {
namespace {

namespace fs = std::filesystem;

fs::path variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool is_there(const fs::path& path) {
    std::error_code unreadable;
    return fs::exists(path, unreadable);
}

[[noreturn]] void fail_without(std::string_view name) {
    fail_missing("cannot tell where mpv's configuration is, since {} is not set; use --config-dir",
                 name);
}

ConfigFolder windows_folder(const Surroundings& around) {
    if (around.program && is_there(around.program->parent_path() / "portable_config"))
        return {around.program->parent_path() / "portable_config"};
    if (around.appdata.empty())
        fail_without("APPDATA");
    if (!around.program)
        return {around.appdata / "mpv"};
    return {around.appdata / "mpv",
            {around.program->parent_path() / "mpv", around.program->parent_path()}};
}

/// macOS follows the same rules.
ConfigFolder unix_folder(const Surroundings& around) {
    const bool has_xdg = around.xdg_config_home.has_root_directory();
    if (!has_xdg && around.home.empty())
        fail_without("HOME");
    ConfigFolder folder{(has_xdg ? around.xdg_config_home : around.home / ".config") / "mpv",
                        {"/etc/mpv"}};
    if (around.home.empty())
        return folder;

    if (const fs::path old = around.home / ".mpv"; is_there(folder.path))
        folder.beneath.push_back(old);
    else if (is_there(old))
        folder.path = old;

    const fs::path flatpak = around.home / ".var/app" / flatpak_name;
    const bool native_in_use = is_there(around.program ? folder.path : folder.path / "mpv.conf");
    if (is_there(flatpak) && !native_in_use)
        return {flatpak / "config/mpv", {}, true};
    return folder;
}

} // namespace

Surroundings current_surroundings() {
    Surroundings around{variable("MPV_HOME"), variable("XDG_CONFIG_HOME"), variable("HOME"),
                        variable("APPDATA"), find_program("mpv")};
#if defined(_WIN32)
    around.windows = true;
    if (around.home.empty())
        around.home = variable("USERPROFILE");
#elif defined(__APPLE__)
    if (const fs::path bundled = "/Applications/mpv.app/Contents/MacOS/mpv";
        !around.program && is_there(bundled))
        around.program = bundled;
#endif
    return around;
}

ConfigFolder find_config_folder(const fs::path& chosen, const Surroundings& around) {
    if (const fs::path& named = chosen.empty() ? around.mpv_home : chosen; !named.empty()) {
        const fs::path path = expand_home(named, around);
        std::error_code unreadable;
        if (is_there(path) && !fs::is_directory(path, unreadable))
            fail("{}: expected mpv's configuration folder, found a file", path.string());
        return {path, {}, path.string().find(flatpak_name) != std::string::npos};
    }
    return around.windows ? windows_folder(around) : unix_folder(around);
}

fs::path expand_home(const fs::path& path, const Surroundings& around) {
    const std::string text = path.generic_string();
    return text.starts_with("~/") && !around.home.empty() ? around.home / text.substr(2) : path;
}

} // namespace upshade
