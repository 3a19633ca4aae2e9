#include "install/ladder.h"

#include "core/error.h"
#include "core/limits.h"
#include "install/conditions.h"

#include <algorithm>

namespace upshade {
namespace {

class Climber {
public:
    Climber(const std::vector<Contender>& contenders, FrameCost budget, hook::Size screen)
        : contenders_(contenders), budget_(budget), screen_(screen) {
        std::string stage;
        for (const Contender& contender : contenders) {
            const hook::UserShader shader = hook::parse(contender.shader.text);
            models_.push_back({scale_of(shader), least_zoom(shader)});
            if (models_.back().scale < 2)
                fail_usage("--fps chooses among models that enlarge, and {} does not",
                           contender.shader.model);
            // One that hooks a later stage could not tell a large video from an enlarged one.
            if (!stage.empty() && stage != stage_of(shader))
                fail_usage("--fps chooses among luma models or among RGB models, but {} and {} "
                           "differ",
                           contenders.front().shader.model, contender.shader.model);
            stage = stage_of(shader);
        }
    }

    Rung rung_for(hook::Size video) {
        std::optional<Rung> once;
        for (std::size_t first = 0; first < models_.size(); ++first) {
            Rung rung{
                video, {first}, cost(first, video), zoom(video) > models_[first].zoom.value_or(0)};
            if (!rung.cost.within(budget_))
                continue;
            const hook::Size enlarged{video.width * models_[first].scale,
                                      video.height * models_[first].scale};
            bool called_for = false;
            for (std::size_t second = 0; second < models_.size(); ++second) {
                // One that runs in any window would enlarge twice where once is enough.
                if (models_[second].zoom < 1 || zoom(enlarged) <= models_[second].zoom)
                    continue;
                called_for = true;
                if (const FrameCost both = rung.cost + cost(second, enlarged); both.within(budget_))
                    return {video, {first, second}, both, true};
            }
            if (!called_for)
                return rung;
            once = once.value_or(rung);
        }
        return once ? *once : Rung{video, {}, cost(models_.size() - 1, video)};
    }

private:
    struct Model {
        int scale = 2;
        std::optional<double> zoom;
        /// By the video's height.
        std::map<int, FrameCost> costs;
    };

    double zoom(hook::Size video) const {
        return std::min(1.0 * screen_.width / video.width, 1.0 * screen_.height / video.height);
    }

    FrameCost cost(std::size_t model, hook::Size video) {
        auto& costs = models_[model].costs;
        if (!costs.contains(video.height))
            costs[video.height] = contenders_[model].measure(video);
        return costs[video.height];
    }

    const std::vector<Contender>& contenders_;
    FrameCost budget_;
    hook::Size screen_;
    std::vector<Model> models_;
};

/// A little over, so that 720x576 counts as 480p and 1920x1088 as 1080p.
std::int64_t most_pixels(const Rung& rung) {
    return std::int64_t{rung.video.width} * rung.video.height * 21 / 20;
}

} // namespace

FrameCost budget_for(double fps, int memory_mib) {
    return {1000 / fps / 2, 0.5 * memory_mib * limits::mebibyte};
}

std::vector<Rung> climb(const std::vector<Contender>& contenders, FrameCost budget,
                        hook::Size screen, std::span<const hook::Size> videos) {
    Climber climber(contenders, budget, screen);
    std::vector<Rung> rungs;
    for (const hook::Size video : videos)
        rungs.push_back(climber.rung_for(video));
    return rungs;
}

void add_ladder(Installation& installation, const std::vector<Contender>& contenders,
                const std::vector<Rung>& rungs) {
    Choice choice{"the model for this size"};
    for (const Rung& rung : rungs) {
        auto& row = installation.sizes.emplace_back();
        row.first = fmt::format("{}p", rung.video.height);
        for (const std::size_t model : rung.models) {
            row.second.push_back(contenders[model].shader.model);
            choice.most_pixels = most_pixels(rung);
        }
    }
    for (const std::size_t turn : {0, 1}) {
        const auto models_so_far = [&](const Rung& rung) {
            return std::vector(rung.models.begin(),
                               rung.models.begin() + std::min(rung.models.size(), turn + 1));
        };
        // Large videos first: a picture that has been enlarged is then too large for what follows.
        for (auto top = rungs.rbegin(), below = top; top != rungs.rend(); top = below) {
            below = std::find_if(top, rungs.rend(), [&](const Rung& rung) {
                return models_so_far(rung) != models_so_far(*top);
            });
            if (top->models.size() <= turn)
                continue;
            const int grown =
                turn == 0 ? 1 : scale_of(hook::parse(contenders[top->models[0]].shader.text));
            InstalledShader shader = contenders[top->models[turn]].shader;
            shader.zoom = least_zoom(hook::parse(shader.text)).value_or(0);
            shader.text = limited_to(
                shader.text, {below == rungs.rend() ? 0 : most_pixels(*below) * grown * grown,
                              most_pixels(*top) * grown * grown});
            shader.file.insert(shader.file.rfind('.'), fmt::format(".to-{}p{}", top->video.height,
                                                                   turn == 0 ? "" : ".again"));
            choice.files.push_back(shader.file);
            installation.shaders.push_back(std::move(shader));
        }
    }
    installation.choices.push_back(std::move(choice));
}

} // namespace upshade
