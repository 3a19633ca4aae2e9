#include "install/choices.h"

#include "core/error.h"
#include "graph/synthetic.h"
#include "tune/trials.h"

#include <algorithm>
#include <deque>

namespace upshade {
namespace {

/// Times shaders at the sizes that their timings lack, and adds those.
class SizeTimer {
public:
    SizeTimer(std::vector<InstalledShader>& shaders, const DeviceInfo& device,
              const Progress& progress)
        : shaders_(shaders), device_(device), progress_(progress) {}

    double ms_of(std::size_t index, hook::Size video) {
        InstalledShader& shader = shaders_[index];
        auto& known = shader.tuned.timings.ms_by_height;
        if (!known.contains(video.height)) {
            progress_(fmt::format("timing {} on {}p video", shader.model, video.height), 0);
            known[video.height] = in_context(
                fmt::format("{} failed at {}x{}", shader.model, video.width, video.height),
                [&] { return measure(index, video); });
        }
        return known[video.height];
    }

private:
    double measure(std::size_t index, hook::Size video) {
        const bool warm = !children_.empty();
        if (!warm) {
            for (const InstalledShader& shader : shaders_)
                children_.emplace_back(device_, shader.text, synthetic_picture(3, 64, 64, 1));
            for (tune::TrialProcess& child : children_)
                child.result(tune::Deadline::clock::now() + tune::patience);
        }
        return children_[index].time(video, warm).median_ms;
    }

    std::vector<InstalledShader>& shaders_;
    const DeviceInfo& device_;
    const Progress& progress_;
    std::deque<tune::TrialProcess> children_;
};

/// The chroma models or the others, best first.
std::vector<const PreparedModel*> ranked(const std::vector<PreparedModel>& models, bool chroma) {
    std::vector<const PreparedModel*> some;
    for (const PreparedModel& model : models) {
        if (!model.benchmark)
            fail("--fps needs the time of {}, which did not run", model.shader.model);
        if (model.adds_chroma == chroma)
            some.push_back(&model);
    }
    // More arithmetic counts as better. A ready-made shader tells it only by its time.
    const bool by_time = std::ranges::any_of(some, &PreparedModel::is_ready_made);
    std::ranges::stable_sort(some, std::greater{}, [&](const PreparedModel* model) {
        return by_time ? model->benchmark->median_ms
                       : static_cast<double>(model->shader.tuned.macs_per_pixel);
    });
    return some;
}

/// While `choose` runs, the models are timed at the sizes that it asks about.
void time_and_choose(ModelsBySize& result, const std::vector<const PreparedModel*>& models,
                     const DeviceInfo& device, tune::FrameCost budget, const Progress& progress,
                     const std::function<std::vector<tune::SizeChoice>()>& choose) {
    SizeTimer timer(result.shaders, device, progress);
    for (const PreparedModel* model : models) {
        const auto measure_ms = [&timer, index = result.shaders.size()](hook::Size video) {
            return timer.ms_of(index, video);
        };
        result.shaders.push_back(model->shader);
        result.models.push_back(tune::timed_on(device, model->shader.model, model->shader.text,
                                               *model->benchmark, budget, measure_ms));
    }
    result.choices = choose();
    // They would outlive the timer.
    for (tune::TimedModel& model : result.models)
        model.cost = nullptr;
}

void add_copies(Installation& installation, Choice& choice, const ModelsBySize& chosen) {
    const auto copies = tune::shaders_for(chosen.models, chosen.choices);
    for (const tune::SizedShader& copy : copies) {
        InstalledShader shader = chosen.shaders[copy.model];
        shader.text = copy.text;
        shader.file.insert(shader.file.rfind('.'),
                           fmt::format(".to-{}p{}", copy.height, copy.again ? ".again" : ""));
        choice.files.push_back(shader.file);
        installation.shaders.push_back(std::move(shader));
    }
    for (std::size_t model = 0; model < chosen.shaders.size(); ++model)
        if (std::ranges::count(copies, model, &tune::SizedShader::model) == 0)
            installation.passed_over.push_back(chosen.shaders[model]);
}

} // namespace

void add_choices(Installation& installation, const std::vector<PreparedModel>& models) {
    std::optional<std::size_t> stand_ins;
    const std::size_t first_choice = installation.choices.size();
    const auto chroma = std::ranges::all_of(models, &PreparedModel::adds_chroma)
                            ? models.end()
                            : std::ranges::find_if(models, &PreparedModel::adds_chroma);
    for (const PreparedModel& model : models) {
        const InstalledShader& shader = model.shader;
        installation.shaders.push_back(shader);
        if (model.adds_chroma && chroma != models.end())
            continue;
        std::ranges::copy(model.stand_ins, std::back_inserter(installation.stand_ins));
        // One model can be there in several modes.
        const bool ambiguous = std::ranges::count(models, shader.model, [](const auto& other) {
                                   return other.shader.model;
                               }) > 1;
        const std::string label =
            ambiguous ? fmt::format("{} {}", shader.model, to_string(shader.math)) : shader.model;
        if (model.stand_ins.empty()) {
            installation.choices.push_back({label, {shader.file}});
        } else if (stand_ins) {
            installation.choices[*stand_ins].label = "your shaders, faster";
        } else {
            stand_ins = installation.choices.size();
            installation.choices.push_back({label});
        }
    }
    if (chroma == models.end())
        return;
    // Listed first, it gets luma as it was before any doubling, where the player allows that.
    for (Choice& choice : std::span(installation.choices).subspan(first_choice)) {
        choice.files.insert(choice.files.begin(), chroma->shader.file);
        choice.label += " with " + chroma->shader.model;
    }
}

std::vector<std::string> ModelsBySize::names_in(std::size_t choice) const {
    std::vector<std::string> names;
    if (choice < choices.size())
        for (const std::size_t model : choices[choice].models)
            names.push_back(models[model].name);
    return names;
}

SizeMeasurements measure_sizes(const std::vector<PreparedModel>& models, const DeviceInfo& device,
                               const InstallRequest& request) {
    SizeMeasurements sizes;
    sizes.fps = request.fps.value_or(24);
    sizes.screen = request.screen.value_or(tune::common_screens.back());
    sizes.budget = tune::budget_for(sizes.fps, device.memory_mib);
    time_and_choose(sizes, ranked(models, false), device, sizes.budget, request.progress,
                    [&] { return tune::choose_by_size(sizes.models, sizes.budget, sizes.screen); });
    return sizes;
}

void measure_chroma(SizeMeasurements& sizes, const std::vector<PreparedModel>& models,
                    const DeviceInfo& device, const Progress& progress) {
    time_and_choose(sizes.chroma, ranked(models, true), device, sizes.budget, progress, [&] {
        return tune::choose_chroma(sizes.chroma.models, sizes.budget, sizes.choices);
    });
}

void add_choice_by_size(Installation& installation, const SizeMeasurements& sizes) {
    Choice choice{"the model for this size"};
    installation.sizes = {sizes.fps, sizes.screen};
    for (std::size_t index = 0; index < sizes.choices.size(); ++index) {
        const tune::SizeChoice& size = sizes.choices[index];
        installation.sizes.rows.push_back({size.video.height, sizes.names_in(index)});
        std::ranges::copy(sizes.chroma.names_in(index),
                          std::back_inserter(installation.sizes.rows.back().models));
        if (!size.models.empty())
            choice.most_pixels = size.most_pixels();
    }
    add_copies(installation, choice, sizes.chroma);
    add_copies(installation, choice, sizes);
    installation.choices.push_back(std::move(choice));
}

} // namespace upshade
