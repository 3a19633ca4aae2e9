#include "install/config_folder.h"

#include "core/error.h"
#include "system/process.h"

#include <cstdlib>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#endif

namespace upshade {
namespace {

namespace fs = std::filesystem;

fs::path variable(const char* name) {
#ifdef _WIN32
    // The narrow environment has lost what the code page lacks.
    const wchar_t* value = _wgetenv(fs::path(name).c_str());
#else
    const char* value = std::getenv(name);
#endif
    return value == nullptr ? fs::path() : value;
}

bool is_there(const fs::path& path) {
    std::error_code unreadable;
    return fs::exists(path, unreadable);
}

#ifdef _WIN32
/// Players are seldom on the PATH here: they are unpacked somewhere, and may register the place.
std::optional<fs::path> find_player(const std::string& name) {
    const fs::path file = name + ".exe";
    if (const fs::path beside = own_executable().parent_path() / file; is_there(beside))
        return beside;
    if (auto listed = find_program(name))
        return listed;
    const std::wstring key =
        LR"(SOFTWARE\Microsoft\Windows\CurrentVersion\App Paths\)" + file.wstring();
    for (const HKEY root : {HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE}) {
        std::wstring path(32768, L'\0');
        auto bytes = static_cast<DWORD>(path.size() * sizeof(wchar_t));
        if (RegGetValueW(root, key.c_str(), nullptr, RRF_RT_REG_SZ, nullptr, path.data(), &bytes) ==
                ERROR_SUCCESS &&
            is_there(path.c_str()))
            return path.c_str();
    }
    return std::nullopt;
}
#endif

std::optional<fs::path> portable_folder(const std::optional<fs::path>& program) {
    if (program && is_there(program->parent_path() / "portable_config"))
        return program->parent_path() / "portable_config";
    return std::nullopt;
}

[[noreturn]] void fail_without(std::string_view name) {
    fail_missing("cannot tell where mpv's configuration is, since {} is not set; use --config-dir",
                 name);
}

ConfigFolder windows_folder(const Surroundings& around) {
    if (const auto portable = portable_folder(around.program))
        return {*portable};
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
    around.program = find_player("mpv");
    around.mpvnet_home = variable("MPVNET_HOME");
    around.mpvnet_program = find_player("mpvnet");
    if (around.home.empty())
        around.home = variable("USERPROFILE");
#elif defined(__APPLE__)
    around.macos = true;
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
    ConfigFolder own = around.windows ? windows_folder(around) : unix_folder(around);
    const bool mpv_in_use = around.program || own.flatpak || is_there(own.path / "mpv.conf");
    const auto others = front_end_folders(around);
    return mpv_in_use || others.empty() ? own : others.front();
}

std::vector<ConfigFolder> front_end_folders(const Surroundings& around) {
    std::vector<ConfigFolder> folders;
    const auto add_first_of = [&](const char* player, std::initializer_list<fs::path> places) {
        // A place below a variable that is not set is relative.
        for (const fs::path& place : places)
            if (place.has_root_directory() && is_there(place))
                return folders.push_back({.path = place, .front_end = player});
    };
    if (around.windows)
        add_first_of("mpv.net",
                     {around.mpvnet_home, portable_folder(around.mpvnet_program).value_or(""),
                      around.appdata / "mpv.net"});
    const fs::path shim = "jellyfin-mpv-shim";
    add_first_of("Jellyfin MPV Shim",
                 {around.appdata / shim, around.xdg_config_home / shim,
                  around.home / ".config" / shim,
                  around.home / "Library/Application Support" / shim,
                  around.home / ".var/app/com.github.iwalton3.jellyfin-mpv-shim/config" / shim});
    return folders;
}

fs::path expand_home(const fs::path& path, const Surroundings& around) {
    const std::string text = path.generic_string();
    return text.starts_with("~/") && !around.home.empty() ? around.home / text.substr(2) : path;
}

} // namespace upshade
