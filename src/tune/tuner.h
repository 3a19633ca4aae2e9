#pragma once

// Compiles a network for one GPU, and times the results there. Estimates make a short list of
// plans, and the GPU chooses from it. Nothing else here or in install/ calls the compiler.

#include "compile/compile.h"
#include "tune/candidates.h"

namespace upshade::tune {

class Tuner {
public:
    /// The network must outlive it.
    Tuner(const Network& network, std::optional<DeviceInfo> device)
        : network_(network), compiler_(network), device_(std::move(device)) {}

    /// For the device, if there is one that runs the mode. Nothing is run.
    std::string compile(const CompileOptions& options);

    /// Compiles, times and compares with the CPU. This and the rest need a device.
    Candidate benchmark(const CompileOptions& options);

    /// Other plans than the one that the options give, the likeliest first.
    std::vector<PlanOptions> other_plans(const CompileOptions& options, Deadline deadline);

    /// search_plans, for under a minute. `first` is what benchmark gave for the options.
    std::vector<Candidate> benchmark_plans(const CompileOptions& options, Candidate first,
                                           const std::optional<PlanOptions>& earlier);

private:
    CompileOptions fitted(CompileOptions options) const;
    std::optional<double> estimate(const CompileOptions& options);
    std::vector<PlanOptions> runners_up(CompileOptions options, Deadline deadline);
    Benchmark compare(std::string_view shader, const CompileOptions& options,
                      Deadline deadline) const;

    const Network& network_;
    Compiler compiler_;
    std::optional<DeviceInfo> device_;
};

/// Null if no profile has that name.
const GpuProfile* profile_named(std::string_view name);

} // namespace upshade::tune
