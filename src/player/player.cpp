#include "player/player.h"

#include "base/error.h"
#include "base/files.h"
#include "base/process.h"
#include "base/text.h"
#include "player/config_text.h"

#include <map>
#include <set>

namespace upshade {
namespace {

namespace fs = std::filesystem;

/// The options that apply to every file, with `include` and `profile` followed.
class Settings {
public:
    Settings(const ConfigFolder& folder, const Surroundings& around)
        : folder_(folder.path), around_(around) {
        std::vector<fs::path> folders = folder.beneath;
        folders.push_back(folder.path);
        for (const fs::path& place : folders)
            for (const char* name : {"config", "mpv.conf"})
                load(place / name);
    }

    /// The first of a list, or nothing for "auto".
    std::string first(const std::string& name) const {
        const auto found = values_.find(name);
        const std::string_view value = found == values_.end() ? "" : split(found->second, ',')[0];
        return value == "auto" ? "" : single_line(value);
    }

    /// A flag without a value is on, whereas a list without one is empty.
    bool is_on(const std::string& flag) const {
        const auto found = values_.find(flag);
        return found != values_.end() && (found->second.empty() || found->second == "yes");
    }

    /// The profiles that replace the list of shaders.
    std::set<std::string> replacing_profiles() const {
        std::set<std::string> names;
        for (const auto& [profile, option] : in_profiles_)
            if (!applied_.contains(profile) &&
                (option.name == "glsl-shaders" || option.name == "glsl-shaders-set" ||
                 option.name == "glsl-shaders-clr"))
                names.insert(single_line(profile));
        return names;
    }

private:
    /// mpv's own limit. Each file and profile is also followed only once.
    static constexpr int deepest = 8;

    void load(const fs::path& path, int depth = 0) {
        std::error_code unreadable;
        if (!fs::is_regular_file(path, unreadable) || !loaded_.insert(path).second)
            return;
        const auto options = read_options(read_file(path));
        for (const ConfigOption& option : options)
            if (!option.profile.empty())
                in_profiles_.emplace(option.profile, option);
        for (const ConfigOption& option : options)
            if (option.profile.empty())
                apply(option, depth);
    }

    void apply(const ConfigOption& option, int depth) {
        if (option.name == "include" && depth < deepest) {
            load(option.value.starts_with("~~/") ? folder_ / option.value.substr(3)
                                                 : expand_home(option.value, around_),
                 depth + 1);
        } else if (option.name == "profile" && depth < deepest) {
            for (const std::string_view name : split(option.value, ','))
                apply_profile(std::string(name), depth + 1);
        } else {
            values_[option.name] = option.value;
        }
    }

    void apply_profile(const std::string& name, int depth) {
        if (!applied_.insert(name).second)
            return;
        const auto [first, last] = in_profiles_.equal_range(name);
        for (auto entry = first; entry != last; ++entry)
            apply(entry->second, depth);
    }

    fs::path folder_;
    const Surroundings& around_;
    std::map<std::string, std::string> values_;
    std::multimap<std::string, ConfigOption> in_profiles_;
    std::set<fs::path> loaded_;
    std::set<std::string> applied_;
};

/// What mpv prints for the option, or nothing if it cannot be run.
std::string ask_mpv(const std::string& option, const ConfigFolder& folder,
                    const Surroundings& around) {
    const ProcessOptions patience{.time_limit = std::chrono::seconds(20)};
    try {
        if (folder.flatpak)
            return run_process("flatpak", {"run", flatpak_name, "--no-config", option}, patience)
                .out;
        if (around.program)
            return run_process(*around.program, {"--no-config", option}, patience).out;
    } catch (const Error&) {
        return "";
    }
    return "";
}

std::string api_in(const Settings& settings) {
    const std::string context = settings.first("gpu-context");
    if (context.empty())
        return settings.first("gpu-api");
    return context.ends_with("vk") ? "vulkan" : context == "d3d11" ? "d3d11" : "opengl";
}

std::vector<std::string> warnings_about(const Settings& settings) {
    std::vector<std::string> warnings;
    const std::string vo = settings.first("vo");
    if (!vo.empty() && vo != "gpu" && vo != "gpu-next" && vo != "libmpv")
        warnings.push_back(fmt::format("vo={} runs no shaders; use vo=gpu-next or vo=gpu", vo));
    for (const char* flag : {"opengl-es", "gpu-dumb-mode"})
        if (settings.is_on(flag))
            warnings.push_back(fmt::format("{}=yes keeps the shader from running", flag));
    const std::string format = settings.first("fbo-format");
    if (vo != "gpu-next" && !format.empty() && !format.ends_with('f'))
        warnings.push_back(fmt::format(
            "fbo-format={} spoils the picture on vo=gpu; the shader needs rgba16f", format));
    for (const std::string& profile : settings.replacing_profiles())
        warnings.push_back(fmt::format("the profile [{}] replaces the list of shaders, so ours is "
                                       "off while it applies",
                                       profile));
    return warnings;
}

} // namespace

std::optional<MpvVersion> parse_mpv_version(std::string_view text) {
    for (const std::string_view start : {"mpv v", "mpv "}) {
        if (!text.starts_with(start))
            continue;
        text.remove_prefix(start.size());
        const auto numbers = split(text.substr(0, text.find_first_not_of("0123456789.")), '.');
        const auto first = parse_number<int>(numbers[0]);
        const auto second = numbers.size() > 1 ? parse_number<int>(numbers[1]) : std::nullopt;
        if (first && second)
            return MpvVersion{*first, *second};
    }
    return std::nullopt;
}

Player examine_player(const ConfigFolder& folder, const Surroundings& around) {
    const Settings settings(folder, around);
    Player player{.version = parse_mpv_version(ask_mpv("--version", folder, around)),
                  .vo = settings.first("vo"),
                  .api = api_in(settings),
                  .warnings = warnings_about(settings)};
    // Windows prefers Direct3D, and older versions OpenGL.
    player.prefers_vulkan =
        !around.windows && player.version >= MpvVersion{0, 41} &&
        ask_mpv("--gpu-context=help", folder, around).find("vk ") != std::string::npos;
    return player;
}

} // namespace upshade
