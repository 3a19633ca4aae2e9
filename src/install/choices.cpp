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

} // namespace

void add_choices(Installation& installation, const std::vector<PreparedModel>& models) {
    std::optional<std::size_t> stand_ins;
    for (const PreparedModel& model : models) {
        const InstalledShader& shader = model.shader;
        installation.shaders.push_back(shader);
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
}

SizeMeasurements measure_sizes(const std::vector<PreparedModel>& models, const DeviceInfo& device,
                               const InstallRequest& request) {
    std::vector<const PreparedModel*> ranked;
    for (const PreparedModel& model : models) {
        if (!model.benchmark)
            fail("--fps needs the time of {}, which did not run", model.shader.model);
        ranked.push_back(&model);
    }
    // More arithmetic counts as better. A ready-made shader tells it only by its time.
    const bool by_time = std::ranges::any_of(models, &PreparedModel::is_ready_made);
    std::ranges::stable_sort(ranked, std::greater{}, [&](const PreparedModel* model) {
        return by_time ? model->benchmark->median_ms
                       : static_cast<double>(model->shader.tuned.macs_per_pixel);
    });

    SizeMeasurements sizes{request.fps.value_or(24),
                           request.screen.value_or(tune::common_screens.back())};
    sizes.budget = tune::budget_for(sizes.fps, device.memory_mib);
    SizeTimer timer(sizes.shaders, device, request.progress);
    for (const PreparedModel* model : ranked) {
        const auto measure_ms = [&timer, index = sizes.shaders.size()](hook::Size video) {
            return timer.ms_of(index, video);
        };
        sizes.shaders.push_back(model->shader);
        sizes.models.push_back(tune::timed_on(device, model->shader.model, model->shader.text,
                                              *model->benchmark, sizes.budget, measure_ms));
    }
    sizes.choices = tune::choose_by_size(sizes.models, sizes.budget, sizes.screen);
    // They would outlive the timer.
    for (tune::TimedModel& model : sizes.models)
        model.cost = nullptr;
    return sizes;
}

void add_choice_by_size(Installation& installation, const SizeMeasurements& sizes) {
    Choice choice{"the model for this size"};
    installation.sizes = {sizes.fps, sizes.screen};
    for (const tune::SizeChoice& size : sizes.choices) {
        installation.sizes.rows.push_back({size.video.height});
        for (const std::size_t model : size.models) {
            installation.sizes.rows.back().models.push_back(sizes.models[model].name);
            choice.most_pixels = size.most_pixels();
        }
    }
    const auto copies = tune::shaders_for(sizes.models, sizes.choices);
    for (const tune::SizedShader& copy : copies) {
        InstalledShader shader = sizes.shaders[copy.model];
        shader.text = copy.text;
        shader.file.insert(shader.file.rfind('.'),
                           fmt::format(".to-{}p{}", copy.height, copy.again ? ".again" : ""));
        choice.files.push_back(shader.file);
        installation.shaders.push_back(std::move(shader));
    }
    for (std::size_t model = 0; model < sizes.shaders.size(); ++model)
        if (std::ranges::count(copies, model, &tune::SizedShader::model) == 0)
            installation.passed_over.push_back(sizes.shaders[model]);
    installation.choices.push_back(std::move(choice));
}

} // namespace upshade
