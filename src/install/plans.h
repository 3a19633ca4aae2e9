#pragma once

// Which plan to install for a mode. Estimates make a short list, and the GPU chooses from it.

#include "compile/compile.h"
#include "install/trial.h"

#include <functional>

namespace upshade {

/// The options that tell one plan from another, as the command line has them.
std::string name_of_plan(const CompileOptions& options);

/// Other plans than the one that was `asked` for, fitted to the device, the likeliest first.
std::vector<CompileOptions> rival_plans(Compiler& compiler, const CompileOptions& asked,
                                        const DeviceInfo& device, Deadline deadline);

struct Lap {
    std::string plan;
    std::string shader;
    /// It has a PSNR only if the plan was fast enough to be compared with the CPU.
    TrialResult trial;

    bool took_the_lead() const { return trial.failure.empty() && trial.psnr_db; }
};

struct Racetrack {
    std::function<std::string(const CompileOptions&)> compile;
    std::function<TrialResult(std::string_view shader)> time;
    std::function<TrialResult(std::string_view shader)> compare;
    Deadline deadline;
};

/// Starts with `first`, which is known to be correct. The last lap that took the lead has won.
/// The plan named `kept` wins if it is correct, so that noise cannot change an installation.
std::vector<Lap> race(Lap first, std::vector<CompileOptions> rivals, std::string_view kept,
                      const Racetrack& track);

} // namespace upshade
