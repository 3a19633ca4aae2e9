#include "install/selection.h"

#include "core/ascii.h"
#include "core/error.h"

#include <algorithm>
#include <functional>

namespace upshade {
namespace {

using Reason = ModeSelection::Reason;

constexpr MpvVersion first_with_matrices{0, 41};

const DeviceInfo* configured_device(const std::vector<DeviceInfo>& devices, std::string_view name) {
    auto found = std::ranges::find(devices, name, &DeviceInfo::name);
    if (found == devices.end() && !name.empty())
        found = std::ranges::find_if(devices, [&](const DeviceInfo& device) {
            return lower_case(device.name).starts_with(lower_case(name));
        });
    return found == devices.end() ? nullptr : &*found;
}

bool lacks_vulkan(const Situation& situation, Math math) {
    return needs_vulkan(math) && !draws_with_vulkan(situation);
}

bool lacks_version(const Situation& situation, Math math) {
    return uses_matrices(math) && situation.player.version < first_with_matrices;
}

void check_wanted(const Situation& situation, Math math) {
    const PlayerSetup& player = situation.player;
    if (situation.device && !can_run(*situation.device, math))
        fail_missing("{} cannot run --math {}; `upshade devices` lists what it can",
                     situation.device->name, to_string(math));
    if (player.version && lacks_version(situation, math))
        fail_missing("--math {} needs mpv 0.41 or later, found {}", to_string(math),
                     to_string(*player.version));
    if (!player.api.empty() && lacks_vulkan(situation, math))
        fail("--math {} needs gpu-api=vulkan, but mpv.conf chooses {}; add --vulkan, or leave out "
             "--math",
             to_string(math), player.api);
}

ModeSelection select_wanted(const ModeResult& result) {
    if (result.candidate && !result.is_correct())
        fail("--math {} failed on this GPU: {}", to_string(result.math),
             result.candidate->benchmark.failure);
    ModeSelection selection{result.math};
    if (result.obstacle != Obstacle::none)
        selection.obstructed = {"", result.math, result.obstacle};
    return selection;
}

/// A benchmark goes through Vulkan, so its failure says little about mpv on another API.
ModeSelection select_untried(const Situation& situation, const std::vector<ModeResult>& results) {
    const PlayerSetup& player = situation.player;
    const Reason reason = situation.device ? Reason::none_succeeded : Reason::no_gpu;
    if (!player.without_compute.empty())
        return {Math::fragment, reason};
    if (situation.device && draws_with_vulkan(situation))
        fail("no mode gave the right picture on {}; fp32: {}", situation.device->name,
             results.front().candidate->benchmark.failure);
    // On Vulkan a shader cannot ask whether the GPU has halves, and fails where it has none.
    const bool may_take_vulkan =
        player.api.empty() ? player.prefers_vulkan : player.api == "vulkan";
    const bool halves_run = situation.device ? situation.device->fp16 : !may_take_vulkan;
    return {halves_run ? Math::fp16 : Math::fp32, reason};
}

double overall_ms_of(const ModeResult& result) {
    return result.candidate->benchmark.overall_ms();
}

const ModeResult* fastest(const std::vector<ModeResult>& results,
                          const std::function<bool(const ModeResult&)>& qualifies) {
    const ModeResult* best = nullptr;
    for (const ModeResult& result : results)
        if (qualifies(result) && (!best || overall_ms_of(result) < overall_ms_of(*best)))
            best = &result;
    return best;
}

} // namespace

const DeviceInfo& device_of_mpv(const std::vector<DeviceInfo>& devices,
                                std::string_view configured) {
    const DeviceInfo* named = configured_device(devices, configured);
    return named ? *named : *std::ranges::min_element(devices, {}, &DeviceInfo::kind);
}

Situation examine(const Configuration& configuration, const std::string& wanted) {
    Situation situation{examine_player(configuration)};
    const std::string& named = situation.player.device;
    try {
        const std::vector<DeviceInfo> devices = tune::probe_devices();
        const DeviceInfo& own = device_of_mpv(devices, named);
        situation.device = wanted.empty() ? own : choose_device(devices, wanted);
        if (!named.empty() && !configured_device(devices, named))
            situation.findings.problems.emplace_back(finding::UnknownGpu{named, own.name});
    } catch (const Error& error) {
        if (!wanted.empty())
            throw;
        situation.without_device = error.what();
    }
    return situation;
}

bool draws_with_vulkan(const Situation& situation) {
    if (!situation.player.api.empty())
        return situation.player.api == "vulkan";
    // Left to itself, mpv passes over a software driver.
    return situation.player.prefers_vulkan && situation.device &&
           (situation.device->kind != DeviceKind::software ||
            situation.device->name == situation.player.device);
}

Equipment equipment_of(const Situation& situation) {
    const DeviceInfo device = situation.device.value_or(DeviceInfo{});
    const PlayerSetup& player = situation.player;
    return {device.name, device.driver, player.version ? to_string(*player.version) : "",
            player.api};
}

Obstacle obstacle_to(const Situation& situation, Math math) {
    if (math != Math::fragment && !situation.player.without_compute.empty())
        return Obstacle::no_compute_shaders;
    if (situation.device && !can_run(*situation.device, math))
        return Obstacle::gpu_lacks_it;
    if (lacks_version(situation, math))
        return Obstacle::old_mpv;
    return lacks_vulkan(situation, math) ? Obstacle::not_vulkan : Obstacle::none;
}

Obstacle obstacle_to_installed(const Situation& situation, Math math) {
    const Obstacle obstacle = obstacle_to(situation, math);
    const bool computes_in_fp32 = math == Math::fp16 && !draws_with_vulkan(situation);
    return obstacle == Obstacle::gpu_lacks_it && computes_in_fp32 ? Obstacle::none : obstacle;
}

std::vector<ModeResult> modes_to_benchmark(const Situation& situation, std::optional<Math> wanted) {
    if (wanted) {
        check_wanted(situation, *wanted);
        return {{*wanted, obstacle_to(situation, *wanted),
                 situation.device ? std::optional(tune::Candidate{*wanted}) : std::nullopt}};
    }
    std::vector<ModeResult> results;
    for (const Math math : all_math) {
        // It is never the fastest where compute shaders run.
        if (!situation.device ||
            (math == Math::fragment && situation.player.without_compute.empty()))
            continue;
        ModeResult& result = results.emplace_back(ModeResult{math, obstacle_to(situation, math)});
        if (result.obstacle == Obstacle::none || result.obstacle == Obstacle::not_vulkan)
            result.candidate = tune::Candidate{math};
    }
    return results;
}

ModeSelection select_mode(const Situation& situation, std::optional<Math> wanted,
                          const std::vector<ModeResult>& results, const InstalledShader* earlier) {
    if (wanted)
        return select_wanted(results.front());
    const ModeResult* best = fastest(results, &ModeResult::is_usable);
    if (!best)
        return select_untried(situation, results);
    const ModeResult* portable = fastest(results, [](const ModeResult& result) {
        return result.is_usable() && !needs_vulkan(result.math);
    });
    if (situation.needs_switch && portable &&
        overall_ms_of(*portable) < least_gain_on_vulkan * overall_ms_of(*best))
        best = portable;

    const auto usable = static_cast<int>(std::ranges::count_if(results, &ModeResult::is_usable));
    ModeSelection selection{best->math, Reason::fastest, usable};
    for (const ModeResult& other : results)
        if (&other != best && other.is_usable() && earlier != nullptr &&
            earlier->math == other.math && earlier->tuned.modes_compared == usable)
            selection = {other.math, Reason::fastest_last_time, usable};
    selection.gain_on_vulkan =
        overall_ms_of(*best) / overall_ms_of(*fastest(results, &ModeResult::is_correct));
    return selection;
}

} // namespace upshade
