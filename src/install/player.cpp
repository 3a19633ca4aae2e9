#include "install/player.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "system/process.h"

#include <algorithm>

namespace upshade {
namespace {

/// What mpv prints for the option, or nothing if it cannot be run.
std::string ask_mpv(const std::string& option, const ConfigFolder& folder,
                    const Surroundings& around) {
    const ProcessOptions patience{.time_limit = std::chrono::seconds(20)};
    try {
        if (!folder.front_end.empty())
            return "";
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
std::string without_compute(const Configuration& settings, const Player& player,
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

std::vector<std::string> warnings_about(const Configuration& settings) {
    std::vector<std::string> warnings = settings.problems();
    const std::string vo = settings.first("vo");
    if (!vo.empty() && vo != "gpu" && vo != "gpu-next" && vo != "libmpv")
        warnings.push_back(fmt::format("vo={} runs no shaders; use vo=gpu-next or vo=gpu", vo));
    if (settings.is_on("gpu-dumb-mode"))
        warnings.emplace_back("gpu-dumb-mode=yes keeps the shader from running");
    const std::string format = settings.first("fbo-format");
    if (vo != "gpu-next" && !format.empty() &&
        !(format.starts_with("rgba") && format.ends_with('f')))
        warnings.push_back(fmt::format("fbo-format={} spoils the picture on vo=gpu; the shader "
                                       "needs four float channels, as in rgba16f",
                                       format));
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

std::string to_string(MpvVersion version) {
    return fmt::format("{}.{}", version.major, version.minor);
}

Player examine_player(const Configuration& settings) {
    const ConfigFolder& folder = settings.folder();
    const Surroundings& around = settings.surroundings();
    Player player{.version = parse_mpv_version(ask_mpv("--version", folder, around)),
                  .vo = settings.first("vo"),
                  .api = api_in(settings),
                  .device = device_in(settings, around.windows),
                  .warnings = warnings_about(settings)};
    if (std::ranges::count(player.device, '-') == 4)
        player.device = name_beside(player.device, ask_mpv("--vulkan-device=help", folder, around));
    const std::string contexts = ask_mpv("--gpu-context=help", folder, around);
    // Windows prefers Direct3D, and older versions OpenGL.
    player.prefers_vulkan = !around.windows && player.version >= MpvVersion{0, 40} &&
                            contexts.find("vk ") != std::string::npos;
    player.without_compute = without_compute(settings, player, contexts);
    return player;
}

} // namespace upshade
