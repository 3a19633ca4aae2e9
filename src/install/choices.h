#pragma once

// Adding prepared models to an installation, as the states that the key steps through.

#include "install/prepared_model.h"
#include "tune/sizes.h"

namespace upshade {

/// Each model is a choice. All stand-ins together are one, and are on in the others too.
void add_choices(Installation& installation, const std::vector<PreparedModel>& models);

/// What --fps and --screen measured.
struct SizeMeasurements {
    double fps = 0;
    hook::Size screen;
    tune::FrameCost budget;
    /// Best first. The choices have indices into both.
    std::vector<InstalledShader> shaders;
    std::vector<tune::TimedModel> models;
    std::vector<tune::SizeChoice> choices;
};

SizeMeasurements measure_sizes(const std::vector<PreparedModel>& models, const DeviceInfo& device,
                               const InstallRequest& request);

/// The models for all sizes are one choice.
void add_choice_by_size(Installation& installation, const SizeMeasurements& sizes);

} // namespace upshade
