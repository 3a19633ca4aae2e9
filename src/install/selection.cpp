#include "install/selection.h"

#include "core/error.h"

#include <algorithm>

namespace upshade {
namespace {

constexpr MpvVersion first_with_matrices{0, 41};

bool draws_with_vulkan(const Situation& situation) {
    if (!situation.player.api.empty())
        return situation.player.api == "vulkan";
    // Left to itself, mpv passes over a software driver.
    return situation.player.prefers_vulkan && situation.device &&
           (situation.device->kind != DeviceKind::software ||
            situation.device->name == situation.player.device);
}

bool lacks_vulkan(const Situation& situation, Math math) {
    return needs_vulkan(math) && !draws_with_vulkan(situation);
}

bool lacks_version(const Situation& situation, Math math) {
    return uses_matrices(math) && situation.player.version < first_with_matrices;
}

bool lacks_compute(const Situation& situation, Math math) {
    return math != Math::fragment && !situation.player.without_compute.empty();
}

Candidate try_wanted(const Situation& situation, const std::function<TrialResult(Math)>& run) {
    Candidate candidate{*situation.wanted, obstacle_to(situation, *situation.wanted)};
    const Player& player = situation.player;
    const std::string_view name = to_string(candidate.math);
    if (situation.device && !can_run(*situation.device, candidate.math))
        fail_missing("{} cannot run --math {}; `upshade devices` lists what it can",
                     situation.device->name, name);
    if (player.version && lacks_version(situation, candidate.math))
        fail_missing("--math {} needs mpv 0.41 or later, found {}", name,
                     to_string(*player.version));
    if (!player.api.empty() && lacks_vulkan(situation, candidate.math))
        fail("--math {} needs gpu-api=vulkan, but mpv.conf chooses {}; change that, or leave out "
             "--math",
             name, player.api);
    if (situation.device)
        candidate.trial = run(candidate.math);
    return candidate;
}

Selection select_wanted(const Candidate& candidate) {
    const std::string_view name = to_string(candidate.math);
    if (candidate.trial && !candidate.is_correct())
        fail("--math {} failed on this GPU: {}", name, candidate.trial->failure);
    Selection selection{candidate.math, "as asked", fmt::format("{}, as asked", name)};
    if (!candidate.obstacle.empty())
        selection.advice.push_back(fmt::format(
            "{} {}; without that, mpv shows no change or a blue window", name, candidate.obstacle));
    return selection;
}

/// A trial goes through Vulkan, so its failure says little about mpv on another API.
Selection select_untried(const Situation& situation, const std::vector<Candidate>& candidates) {
    const bool has_compute = situation.player.without_compute.empty();
    if (situation.device && has_compute && draws_with_vulkan(situation))
        fail("no mode gave the right picture on {}; fp32: {}", situation.device->name,
             candidates.front().trial->failure);
    const Math math = has_compute ? Math::fp16 : Math::fragment;
    return {
        math,
        fmt::format("which every {}host runs, because {}", has_compute ? "desktop " : "",
                    situation.device ? "no trial succeeded" : "there is no GPU to try modes on"),
        fmt::format("{}, untried", to_string(math))};
}

const Candidate* fastest(const std::vector<Candidate>& candidates,
                         bool (Candidate::*qualifies)() const) {
    const Candidate* best = nullptr;
    for (const Candidate& candidate : candidates)
        if ((candidate.*qualifies)() &&
            (!best || candidate.trial->median_ms < best->trial->median_ms))
            best = &candidate;
    return best;
}

} // namespace

std::string obstacle_to(const Situation& situation, Math math) {
    if (lacks_compute(situation, math))
        return "needs compute shaders";
    if (situation.device && !can_run(*situation.device, math))
        return "this GPU cannot run it";
    if (lacks_version(situation, math))
        return "needs mpv 0.41 or later";
    return lacks_vulkan(situation, math) ? "needs gpu-api=vulkan" : "";
}

std::vector<Candidate> try_candidates(const Situation& situation,
                                      const std::function<TrialResult(Math)>& run) {
    if (situation.wanted)
        return {try_wanted(situation, run)};
    std::vector<Candidate> candidates;
    if (!situation.device)
        return candidates;
    for (const Math math : all_math) {
        // It is never the fastest where compute shaders run.
        if (math == Math::fragment && situation.player.without_compute.empty())
            continue;
        candidates.push_back({math, obstacle_to(situation, math)});
        if (can_run(*situation.device, math) && !lacks_version(situation, math) &&
            !lacks_compute(situation, math))
            candidates.back().trial = run(math);
    }
    return candidates;
}

Selection select_mode(const Situation& situation, const std::vector<Candidate>& candidates) {
    if (situation.wanted)
        return select_wanted(candidates.front());
    const Candidate* best = fastest(candidates, &Candidate::is_usable);
    if (!best)
        return select_untried(situation, candidates);

    const auto usable = std::ranges::count_if(candidates, &Candidate::is_usable);
    const auto basis_of = [&](Math math) {
        return fmt::format("{}, the fastest of {} modes for {} on {}", to_string(math), usable,
                           situation.model, situation.device->name);
    };
    Selection selection{best->math, "the fastest correct mode that your mpv can run"};
    for (const Candidate& other : candidates)
        if (&other != best && other.is_usable() && basis_of(other.math) == situation.earlier.basis)
            selection = {other.math, "the fastest last time; uninstall first to choose afresh"};
    selection.basis = basis_of(selection.math);

    if (const Candidate* on_vulkan = fastest(candidates, &Candidate::is_correct); on_vulkan != best)
        selection.advice.push_back(fmt::format(
            "{} would be {:.2f} times as fast; to use it, put gpu-api=vulkan in mpv.conf and "
            "install again",
            to_string(on_vulkan->math), best->trial->median_ms / on_vulkan->trial->median_ms));
    return selection;
}

} // namespace upshade
