#include "install/vulkan_switch.h"

#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace upshade {
namespace {

bool needs_other_api(const ConfigOption& option) {
    if (option.name == "hwdec")
        return std::ranges::any_of(split(option.value, ','), [](std::string_view decoder) {
            return decoder == "d3d11va" || decoder == "d3d12va" || decoder == "dxva2" ||
                   decoder == "vdpau";
        });
    if (option.name == "vf" || option.name.starts_with("vf-"))
        return option.value.find("d3d11vpp") != std::string::npos;
    return option.name.starts_with("d3d11") || option.name.starts_with("opengl-") ||
           option.name.starts_with("angle-");
}

bool leaves_vulkan(const ConfigOption& option) {
    return (option.name == "gpu-api" && !option.value.starts_with("vulkan")) ||
           (option.name == "gpu-context" && option.value != "auto" &&
            !option.value.ends_with("vk"));
}

} // namespace

VulkanSwitch::VulkanSwitch(const Configuration& configuration, const Situation& before,
                           const std::string& device)
    : configuration_(configuration), before_(before) {
    const std::string& vo = before.player.vo;
    if (draws_with_vulkan(before))
        return;
    if (!before.device)
        failure_ = "upshade found no GPU that has it";
    else if (!vo.empty() && vo != "gpu" && vo != "gpu-next")
        failure_ = fmt::format("vo={} cannot use it", vo);
    if (failure_)
        return;

    Configuration switched = configuration;
    const auto set = [&](const std::string& name, const std::string& value) {
        switched.set({"", name, value});
        lines_.push_back(name == "vulkan-device" ? option_line(name, value) : name + '=' + value);
    };
    set("gpu-api", "vulkan");
    if (!configuration.first("gpu-context").empty())
        set("gpu-context", "auto");
    Situation after = examine(switched, device);
    // mpv keeps the GPU that d3d11-adapter chose. It takes a software driver only by name.
    if (configuration.value("vulkan-device").empty() && after.device &&
        (after.device->name != before.device->name || after.device->kind == DeviceKind::software)) {
        set("vulkan-device", before.device->name);
        after.device = before.device;
    }

    // Left to itself, mpv would fall back to an output that runs no shaders.
    const char* default_vo = before.player.version >= MpvVersion{0, 41} ? "gpu-next" : "gpu";
    std::vector<std::string> options{"--gpu-api=vulkan", "--vo=" + (vo.empty() ? default_vo : vo)};
    if (const std::string named = switched.value("vulkan-device"); !named.empty())
        options.push_back("--vulkan-device=" + named);
    failure_ = configuration.mpv().failure_to_draw(options);
    after.needs_switch = true;
    if (!failure_)
        after_ = std::move(after);
}

finding::Findings VulkanSwitch::apply_to(Installation& installation) const {
    if (failure_)
        return {.problems = {finding::VulkanFails{*failure_}}};
    if (!after_)
        return {.notes = {finding::VulkanNeedless{true}}};
    if (std::ranges::all_of(installation.shaders, [&](const InstalledShader& shader) {
            return obstacle_to(before_, shader.math) == Obstacle::none;
        })) {
        installation.made_for = equipment_of(before_);
        return {.notes = {finding::VulkanNeedless{false}}};
    }
    installation.vulkan_lines = lines_;
    return {.problems = conflicts_with_vulkan(configuration_)};
}

std::vector<finding::Any> conflicts_with_vulkan(const Configuration& configuration) {
    std::vector<finding::Any> found;
    finding::LostOnVulkan lost;
    const auto note = [&](const ConfigOption& option) {
        if (needs_other_api(option))
            lost.settings.insert(option.name + (option.value.empty() ? "" : '=' + option.value));
    };
    for (const ConfigOption& option : configuration.options())
        if (option.value == configuration.value(option.name) || option.name.starts_with("vf-"))
            note(option);
    for (const LaterChange& later : configuration.later_changes()) {
        std::ranges::for_each(later.options, note);
        if (std::ranges::any_of(later.options, leaves_vulkan))
            found.emplace_back(finding::LeavesVulkan{later.trigger});
    }
    if (!lost.settings.empty())
        found.emplace(found.begin(), lost);
    return found;
}

} // namespace upshade
