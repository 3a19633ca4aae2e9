#include "tune/sizes.h"

#include "core/error.h"
#include "core/limits.h"
#include "tune/conditions.h"

#include <algorithm>
#include <map>

namespace upshade::tune {
namespace {

double area_of(hook::Size size) {
    return 1.0 * size.width * size.height;
}

class SizeChooser {
public:
    SizeChooser(const std::vector<TimedModel>& models, FrameCost budget, hook::Size screen)
        : models_(models), budget_(budget), screen_(screen) {
        std::string stage;
        for (const TimedModel& model : models) {
            const hook::UserShader shader = hook::parse(model.shader);
            facts_.push_back({scale_of(shader), least_zoom(shader)});
            if (facts_.back().scale < 2)
                fail_usage("--fps chooses among models that enlarge, and {} does not", model.name);
            // One that hooks a later stage could not tell a large video from an enlarged one.
            if (!stage.empty() && stage != stage_of(shader))
                fail_usage("--fps chooses among luma models or among RGB models, but {} and {} "
                           "differ",
                           models.front().name, model.name);
            stage = stage_of(shader);
        }
    }

    SizeChoice choose(hook::Size video) {
        std::optional<SizeChoice> once;
        for (std::size_t first = 0; first < facts_.size(); ++first) {
            SizeChoice choice{
                video, {first}, cost(first, video), zoom(video) > facts_[first].zoom.value_or(0)};
            if (!choice.cost.within(budget_))
                continue;
            const hook::Size enlarged{video.width * facts_[first].scale,
                                      video.height * facts_[first].scale};
            bool called_for = false;
            for (std::size_t second = 0; second < facts_.size(); ++second) {
                // One that runs in any window would enlarge twice where once is enough.
                if (facts_[second].zoom < 1 || zoom(enlarged) <= facts_[second].zoom)
                    continue;
                called_for = true;
                const FrameCost both = choice.cost + cost(second, enlarged);
                if (both.within(budget_))
                    return {video, {first, second}, both, true};
            }
            if (!called_for)
                return choice;
            choice.is_short_of_time = true;
            once = once.value_or(choice);
        }
        return once ? *once : SizeChoice{video, {}, cost(facts_.size() - 1, video), false, true};
    }

private:
    struct Facts {
        int scale = 2;
        std::optional<double> zoom;
        /// By the video's height.
        std::map<int, FrameCost> costs;
    };

    double zoom(hook::Size video) const {
        return std::min(1.0 * screen_.width / video.width, 1.0 * screen_.height / video.height);
    }

    FrameCost cost(std::size_t model, hook::Size video) {
        auto& costs = facts_[model].costs;
        if (!costs.contains(video.height))
            costs[video.height] = models_[model].cost(video);
        return costs[video.height];
    }

    const std::vector<TimedModel>& models_;
    FrameCost budget_;
    hook::Size screen_;
    std::vector<Facts> facts_;
};

} // namespace

FrameCost budget_for(double fps, int memory_mib) {
    return {1000 / fps / 2, 0.5 * memory_mib * limits::mebibyte};
}

FrameCost estimate_cost(const DeviceInfo& device, std::string_view shader,
                        const Benchmark& benchmark, hook::Size video) {
    const double factor = area_of(video) / area_of(benchmark_size(device));
    const int scale = scale_of(hook::parse(shader));
    constexpr int texel_bytes = 8;
    return {benchmark.median_ms * factor,
            static_cast<double>(benchmark.intermediate_bytes) * factor +
                area_of(video) * scale * scale * texel_bytes};
}

TimedModel timed_on(const DeviceInfo& device, const std::string& name, const std::string& shader,
                    const Benchmark& benchmark, FrameCost budget,
                    const std::function<double(hook::Size)>& measure_ms) {
    const auto measure = [=](hook::Size video) -> FrameCost {
        const FrameCost expected = estimate_cost(device, shader, benchmark, video);
        // What is far too slow need not be run, and what is too large might take the desktop down.
        constexpr double patience_ms = 100;
        if (video == benchmark_size(device) ||
            !expected.within({std::min(2 * budget.ms, patience_ms), budget.bytes}))
            return expected;
        return {measure_ms(video), expected.bytes};
    };
    return {name, shader, measure};
}

std::vector<SizeChoice> choose_by_size(const std::vector<TimedModel>& models, FrameCost budget,
                                       hook::Size screen, std::span<const hook::Size> videos) {
    SizeChooser chooser(models, budget, screen);
    std::vector<SizeChoice> choices;
    for (const hook::Size video : videos)
        choices.push_back(chooser.choose(video));
    return choices;
}

std::vector<SizeChoice> choose_chroma(const std::vector<TimedModel>& models, FrameCost budget,
                                      const std::vector<SizeChoice>& choices) {
    std::vector<SizeChoice> chosen;
    for (const SizeChoice& choice : choices) {
        SizeChoice& chroma = chosen.emplace_back(SizeChoice{choice.video});
        const FrameCost spent = choice.models.empty() ? FrameCost{} : choice.cost;
        for (std::size_t model = 0; model < models.size() && chroma.models.empty(); ++model)
            if (const FrameCost cost = models[model].cost(choice.video);
                (spent + cost).within(budget))
                chroma = {choice.video, {model}, cost, true};
    }
    return chosen;
}

std::vector<SizedShader> shaders_for(const std::vector<TimedModel>& models,
                                     const std::vector<SizeChoice>& choices) {
    std::vector<SizedShader> shaders;
    for (const std::size_t turn : {0, 1}) {
        const auto models_so_far = [&](const SizeChoice& choice) {
            return std::vector(choice.models.begin(),
                               choice.models.begin() + std::min(choice.models.size(), turn + 1));
        };
        // Large videos first: a picture that has been enlarged is then too large for what follows.
        for (auto top = choices.rbegin(), below = top; top != choices.rend(); top = below) {
            below = std::find_if(top, choices.rend(), [&](const SizeChoice& choice) {
                return models_so_far(choice) != models_so_far(*top);
            });
            if (top->models.size() <= turn)
                continue;
            const int grown = turn == 0 ? 1 : scale_of(hook::parse(models[top->models[0]].shader));
            const AreaRange range{below == choices.rend() ? 0
                                                          : below->most_pixels() * grown * grown,
                                  top->most_pixels() * grown * grown};
            const std::size_t model = top->models[turn];
            shaders.push_back(
                {model, top->video.height, turn > 0, limited_to(models[model].shader, range)});
        }
    }
    return shaders;
}

} // namespace upshade::tune
