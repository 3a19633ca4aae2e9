#pragma once

// From the operands of install to their fastest correct shaders.

#include "install/operands.h"
#include "install/request.h"
#include "install/selection.h"
#include "tune/trials.h"

namespace upshade {

struct PreparedModel {
    InstalledShader shader;
    bool is_ready_made = false;
    /// As in ModelOperand.
    bool adds_chroma = false;
    std::vector<ModeResult> modes;
    ModeSelection selection;
    /// None unless plans were compared.
    std::vector<tune::Candidate> plans;
    /// Whether the plan is last time's.
    bool plan_was_kept = false;
    /// Of the shader, if it ran.
    std::optional<tune::Benchmark> benchmark;

    /// The rest is for one of the user's shaders.
    std::vector<StandIn> stand_ins;
    /// Nothing unless both it and ours ran. Its PSNR is against ours.
    std::optional<tune::Benchmark> original;
    /// Why it keeps its place.
    std::optional<finding::OriginalStays> refusal;
};

/// Benchmarks the modes, then the plans, and then the originals, each for all models at once.
/// `earlier` is what the folder has now. With --mine, a model that fails is refused, and does not
/// stop the others. `runner` is null without a GPU.
std::vector<PreparedModel> prepare_models(const std::vector<ModelOperand>& operands,
                                          const InstallRequest& request, const Situation& situation,
                                          const Installation& earlier, tune::TrialRunner* runner);

} // namespace upshade
