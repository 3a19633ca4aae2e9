#pragma once

// Adding prepared models to an installation, as the states that the key steps through.

#include "install/prepared_model.h"
#include "tune/sizes.h"

namespace upshade {

/// Each model is a choice. All stand-ins together are one, and are on in the others too. So is the
/// first chroma model, unless the choices are all chroma models.
void add_choices(Installation& installation, const std::vector<PreparedModel>& models);

/// Some models, and which of them each size of video gets.
struct ModelsBySize {
    /// Best first. The choices have indices into both.
    std::vector<InstalledShader> shaders;
    std::vector<tune::TimedModel> models;
    std::vector<tune::SizeChoice> choices;

    std::vector<std::string> names_in(std::size_t choice) const;
};

/// What --fps and --screen measured. The chroma models get the time that the others leave.
struct SizeMeasurements : ModelsBySize {
    double fps = 0;
    hook::Size screen;
    tune::FrameCost budget;
    ModelsBySize chroma;
};

/// Of those that are no chroma models.
SizeMeasurements measure_sizes(const std::vector<PreparedModel>& models, const DeviceInfo& device,
                               const InstallRequest& request);
/// Adds the others.
void measure_chroma(SizeMeasurements& sizes, const std::vector<PreparedModel>& models,
                    const DeviceInfo& device, const Progress& progress);

/// The models for all sizes are one choice.
void add_choice_by_size(Installation& installation, const SizeMeasurements& sizes);

} // namespace upshade
