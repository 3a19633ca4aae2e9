#include "cli/install_sizes.h"

#include "cli/output.h"
#include "cli/progress.h"
#include "cli/table.h"
#include "core/error.h"
#include "install/conditions.h"
#include "install/ladder.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace upshade {
namespace {

double area_of(hook::Size size) {
    return 1.0 * size.width * size.height;
}

/// From the trial, in proportion to the pixels.
FrameCost estimate(const Offer& offer, const DeviceInfo& device, hook::Size video) {
    const double factor = area_of(video) / area_of(trial_size(device));
    const int scale = scale_of(hook::parse(offer.shader.text));
    constexpr int texel_bytes = 8;
    return {offer.trial->median_ms * factor,
            static_cast<double>(offer.trial->intermediate_bytes) * factor +
                area_of(video) * scale * scale * texel_bytes};
}

FrameCost measure(const Offer& offer, const DeviceInfo& device, hook::Size video,
                  FrameCost budget) {
    const FrameCost expected = estimate(offer, device, video);
    // What is far too slow need not be run, and what is too large might take the desktop down.
    constexpr double patience_ms = 100;
    if (video == trial_size(device) ||
        !expected.within({std::min(2 * budget.ms, patience_ms), budget.bytes}))
        return expected;
    show_progress(fmt::format("timing {} at {}p", offer.shader.model, video.height), 0);
    const TrialResult trial = time_shader(device, offer.shader.text, video);
    if (!trial.failure.empty())
        fail("{} failed at {}x{}: {}", offer.shader.model, video.width, video.height,
             trial.failure);
    return {trial.median_ms, expected.bytes};
}

/// More arithmetic counts as better. A ready-made shader tells it only by its time.
std::vector<const Offer*> best_first(const std::vector<Offer>& offers) {
    std::vector<const Offer*> ranked;
    for (const Offer& offer : offers) {
        if (!offer.trial)
            fail("--fps needs a trial of {}, and none succeeded", offer.shader.model);
        ranked.push_back(&offer);
    }
    const bool all_known =
        std::ranges::all_of(offers, [](const Offer& offer) { return offer.network.has_value(); });
    std::ranges::stable_sort(ranked, std::greater{}, [&](const Offer* offer) {
        return all_known ? static_cast<double>(offer->network->macs_per_pixel())
                         : offer->trial->median_ms;
    });
    return ranked;
}

void print_ladder(const std::vector<Rung>& rungs, const std::vector<Contender>& contenders) {
    using enum Table::Align;
    Table table({{"video"}, {"model"}, {"ms", right}, {"MB", right}, {""}});
    for (const Rung& rung : rungs) {
        std::vector<std::string> names;
        names.reserve(rung.models.size());
        for (const std::size_t model : rung.models)
            names.push_back(contenders[model].shader.model);
        const std::string remark =
            names.empty() ? fmt::format("even {} does not fit", contenders.back().shader.model)
            : rung.needed ? ""
                          : "runs only in a window larger than this screen";
        table.add({fmt::format("{}p", rung.video.height),
                   names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", then ")),
                   fmt::format("{:.1f}", rung.cost.ms),
                   fmt::format("{:.0f}", rung.cost.bytes / 1e6), remark});
    }
    table.print();
}

} // namespace

void choose_by_size(Installation& installation, const std::vector<Offer>& offers,
                    const DeviceInfo& device, double fps, hook::Size screen) {
    const FrameCost budget = budget_for(fps, device.memory_mib);
    std::vector<Contender> contenders;
    for (const Offer* offer : best_first(offers))
        contenders.push_back({offer->shader, [&, offer](hook::Size video) {
                                  return measure(*offer, device, video, budget);
                              }});
    const std::vector<Rung> rungs = climb(contenders, budget, screen);
    installation.budget =
        fmt::format("{:g} frames a second on a {}x{} screen", fps, screen.width, screen.height);
    print(fmt::format("\nFor {}, within {:.1f} ms and {:.0f} MB:\n\n", installation.budget,
                      budget.ms, budget.bytes / 1e6));
    print_ladder(rungs, contenders);
    print("\n");
    if (std::ranges::all_of(rungs, [](const Rung& rung) { return rung.models.empty(); }))
        fail("even the smallest model, {}, does not fit at {:g} frames a second on {}, so nothing "
             "was installed",
             contenders.back().shader.model, fps, device.name);
    add_ladder(installation, contenders, rungs);
}

std::optional<std::string> warning_about_speed(const Offer& offer, const DeviceInfo& device) {
    if (!offer.trial)
        return std::nullopt;
    const FrameCost cost = estimate(offer, device, {1920, 1080});
    const FrameCost budget = budget_for(24, device.memory_mib);
    if (cost.within(budget))
        return std::nullopt;
    return fmt::format(
        "{} {} drop frames at 1080p and 24 a second: it takes {:.0f} ms of a frame's "
        "{:.0f}, and {:.0f} MB of video memory; `upshade install --fps 24` chooses "
        "models that keep up",
        offer.shader.model, cost.within(budget + budget) ? "may" : "will", cost.ms, 2 * budget.ms,
        cost.bytes / 1e6);
}

} // namespace upshade
