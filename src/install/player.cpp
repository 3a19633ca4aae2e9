#include "install/player.h"

#include "core/ascii.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace upshade {
namespace {

using finding::HarmfulSetting;
using Harm = HarmfulSetting::Harm;

std::string api_in(const Configuration& settings) {
    const std::string context = settings.first("gpu-context");
    if (context.empty())
        return settings.first("gpu-api");
    return context.ends_with("vk") ? "vulkan" : context == "d3d11" ? "d3d11" : "opengl";
}

/// The option that names the GPU for the API in use.
std::string device_in(const Configuration& settings, bool windows) {
    const std::string api = api_in(settings);
    std::string adapter = settings.value("d3d11-adapter");
    if (api == "d3d11" || (windows && api.empty() && !adapter.empty()))
        return adapter;
    return api == "opengl" ? "" : settings.value("vulkan-device");
}

/// mpv also takes a device's UUID, and lists it beside the name.
std::string name_beside(std::string_view uuid, std::string_view listing) {
    for (const std::string_view line : split(listing, '\n'))
        if (lower_case(line).find("uuid " + lower_case(uuid)) != std::string::npos)
            if (const auto parts = split(line, '\''); parts.size() == 3)
                return std::string(parts[1]);
    return std::string(uuid);
}

/// mpv runs no compute pass on OpenGL ES, and macOS stops at OpenGL 4.1. `contexts` is mpv's list
/// of them, in the order in which it tries them.
std::string without_compute(const Configuration& settings, const PlayerSetup& player,
                            std::string_view contexts) {
    const Surroundings& around = settings.surroundings();
    const std::string context = settings.first("gpu-context");
    // Its OpenGL is the host program's, which may be either of those.
    if (player.vo == "libmpv")
        return "vo=libmpv";
    if (context == "angle" || context == "android")
        return "gpu-context=" + context;
    if (player.api.empty() ? around.windows || player.prefers_vulkan : player.api != "opengl")
        return "";
    if (settings.is_on("opengl-es"))
        return "opengl-es=yes";
    if (context.empty() && contexts.find(" angle ") < contexts.find(" win "))
        return "gpu-api=opengl through ANGLE";
    return around.macos ? "OpenGL on macOS" : "";
}

bool is_float_format(std::string_view format) {
    return format == "auto" || (format.starts_with("rgba") && format.ends_with('f'));
}

/// The harm that the last value of each of these options does. `vo` is the video output unless they
/// set one, and empty if that is not known.
std::vector<HarmfulSetting> harm_in(const std::vector<ConfigOption>& options, std::string vo,
                                    const Trigger& trigger) {
    std::map<std::string, std::string> values;
    for (const ConfigOption& option : options)
        values[option.name] = option.value;
    std::vector<HarmfulSetting> found;
    const auto add = [&](Harm harm, const char* name, std::string_view value) {
        found.push_back({harm, name, single_line(value), trigger});
    };
    if (const auto first = split(values["vo"], ',').front(); !first.empty()) {
        vo = first;
        if (vo != "gpu" && vo != "gpu-next" && vo != "libmpv")
            add(Harm::no_shaders, "vo", vo);
    }
    if (vo != "gpu-next" && values.contains("gpu-dumb-mode") && is_yes(values["gpu-dumb-mode"]))
        add(Harm::no_shaders, "gpu-dumb-mode", "yes");
    if (vo != "gpu-next" && values.contains("fbo-format") && !is_float_format(values["fbo-format"]))
        add(Harm::coarse_textures, "fbo-format", values["fbo-format"]);
    for (const auto& [key, value] : key_values(options, "libplacebo-opts"))
        if (vo != "gpu" && key == "force_low_bit_depth_fbos" &&
            (is_yes(value) || value == "y" || value == "on" || value == "true" ||
             value == "enabled"))
            add(Harm::coarse_textures, "libplacebo-opts", fmt::format("{}={}", key, value));
    for (const std::string_view decoder : split(values["hwdec"], ','))
        if (decoder == "mediacodec" || decoder == "dxva2" || decoder == "vdpau")
            add(Harm::rgb_frames, "hwdec", decoder);
    return found;
}

} // namespace

bool PlayerSetup::takes_parameters() const {
    if (!version)
        return vo.empty() || vo == "gpu-next";
    return version >= MpvVersion{0, 37} &&
           (vo.empty() ? version >= MpvVersion{0, 41} : vo == "gpu-next");
}

PlayerSetup examine_player(const Configuration& settings) {
    const MpvProgram& mpv = settings.mpv();
    const Surroundings& around = settings.surroundings();
    PlayerSetup player{.version = mpv.version(),
                       .vo = settings.first("vo"),
                       .api = api_in(settings),
                       .device = device_in(settings, around.windows)};
    if (std::ranges::count(player.device, '-') == 4)
        player.device = name_beside(player.device, mpv.ask({"--vulkan-device=help"}));
    const std::string contexts = mpv.ask({"--gpu-context=help"});
    // Windows prefers Direct3D, and older versions OpenGL.
    player.prefers_vulkan = !around.windows && player.version >= MpvVersion{0, 40} &&
                            contexts.find("vk ") != std::string::npos;
    player.without_compute = without_compute(settings, player, contexts);
    return player;
}

finding::Findings harmful_settings(const Configuration& settings, bool has_luma_model) {
    std::vector<HarmfulSetting> all = harm_in(settings.options(), "", {});
    for (const LaterChange& change : settings.later_changes())
        std::ranges::move(harm_in(change.options, settings.first("vo"), change.trigger),
                          std::back_inserter(all));
    finding::Findings found = settings.findings();
    for (const HarmfulSetting& setting : all) {
        // A profile or a key may be meant to play without shaders, but not to spoil the picture.
        const bool is_problem =
            setting.trigger.kind == Trigger::Kind::start || setting.harm == Harm::coarse_textures;
        if (has_luma_model || setting.harm != Harm::rgb_frames)
            (is_problem ? found.problems : found.details).emplace_back(setting);
    }
    return found;
}

} // namespace upshade
