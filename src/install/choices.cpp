#include "install/choices.h"

#include "core/error.h"

#include <algorithm>

namespace upshade {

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
    for (const PreparedModel* model : ranked) {
        sizes.shaders.push_back(model->shader);
        sizes.models.push_back(tune::timed_on(device, model->shader.model, model->shader.text,
                                              *model->benchmark, sizes.budget, request.progress));
    }
    sizes.choices = tune::choose_by_size(sizes.models, sizes.budget, sizes.screen);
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
    for (const tune::SizedShader& copy : tune::shaders_for(sizes.models, sizes.choices)) {
        InstalledShader shader = sizes.shaders[copy.model];
        shader.text = copy.text;
        shader.file.insert(shader.file.rfind('.'),
                           fmt::format(".to-{}p{}", copy.height, copy.again ? ".again" : ""));
        choice.files.push_back(shader.file);
        installation.shaders.push_back(std::move(shader));
    }
    installation.choices.push_back(std::move(choice));
}

} // namespace upshade
