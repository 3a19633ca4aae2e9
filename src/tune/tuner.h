#pragma once

// Compiles a network for one GPU, and judges what that makes of the results. Estimates make a short
// list of plans, and the GPU chooses from it. Nothing else here or in install/ calls the compiler.

#include "compile/compile.h"
#include "gpu/accuracy.h"
#include "tune/candidates.h"

#include <array>
#include <mutex>

namespace upshade::tune {

/// Several threads may use one.
class Tuner {
public:
    /// The network must outlive it.
    Tuner(const Network& network, std::optional<DeviceInfo> device, double strength = 1)
        : network_(network), device_(std::move(device)), strength_(strength) {}

    /// For the device, if there is one that runs the mode. Nothing is run.
    Candidate compile(const CompileOptions& options);

    /// Other plans than the one that the options give, the likeliest first. It needs a device.
    std::vector<PlanOptions> other_plans(const CompileOptions& options);

    /// The picture that candidates are checked on.
    const Image& picture() const { return picture_; }
    /// Holds the candidate's result against the CPU's, and fails it below that many dB.
    void judge(Candidate& candidate, double least_db);

private:
    /// Its first use runs the precision check, which is slow. Later uses take a copy that has it.
    struct SharedCompiler {
        std::mutex mutex;
        std::optional<Compiler> compiler;
    };

    template <typename Work>
    auto with_compiler(Math math, const Work& work);
    CompileOptions fitted(CompileOptions options) const;
    std::optional<double> estimate(const CompileOptions& options);
    std::vector<PlanOptions> runners_up(const CompileOptions& options);

    const Network& network_;
    std::optional<DeviceInfo> device_;
    double strength_;
    Image picture_ = check_picture(network_);
    std::once_flag evaluated_;
    Image expected_;
    std::array<SharedCompiler, all_math.size()> compilers_;
};

/// The options that give this plan.
CompileOptions with_plan(CompileOptions options, const PlanOptions& plan);

/// Null if no profile has that name.
const GpuProfile* profile_named(std::string_view name);

} // namespace upshade::tune
