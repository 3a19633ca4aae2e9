#pragma once

// From a Network to shader text that has passed its checks. Compiler::run_stages is the place to
// start reading.

#include "compile/options.h"
#include "graph/network.h"
#include "numerics/precision.h"
#include "schedule/plan.h"

#include <list>

namespace upshade {

/// What the stages have made of a network.
struct Compilation {
    /// Among those that arrangements_of lists.
    int arrangement = 0;
    /// It lives as long as the Compiler.
    const CheckedNumerics* checked = nullptr;
    /// That one's, and what was decided about skipping.
    Precision precision;
    /// Its problem is always there. Its passes are from the stage `schedule` on.
    Plan plan;
    /// Content by file name. mpv's one file has none.
    std::map<std::string, std::string> files;
    /// False where the validator is not installed.
    bool validated = false;
};

struct MpvShader {
    std::string text;
    Precision precision;
    /// Of video memory, for each pixel of the picture.
    int bytes_per_pixel = 0;
};

struct WebGpuFolder {
    /// Content by file name.
    std::map<std::string, std::string> files;
    Precision precision;
    /// False where Dawn is not installed.
    bool checked = false;
};

/// Compiles a network, which must outlive it, in any number of ways. Those that compute in the
/// same numbers share one precision check, which is the slow part.
class Compiler {
public:
    enum class Stage { lower, schedule, validate };

    explicit Compiler(const Network& network);

    /// Runs the stages up to `last`, or says why the network cannot be compiled that way. It throws
    /// for options that are wrong for any network.
    Result<Compilation> compile(Target target, const CompileOptions& options, Stage last);

    // These throw that reason.
    Plan plan(Target target, const CompileOptions& options);
    MpvShader for_mpv(const CompileOptions& options);
    WebGpuFolder for_webgpu(const CompileOptions& options);

private:
    struct Ranking {
        Machine machine;
        int fastest;
    };
    struct Check {
        Arrangement arrangement;
        PrecisionOptions options;
        Result<CheckedNumerics> result;
    };

    Result<Compilation> run_stages(Target target, const Machine& machine,
                                   const CompileOptions& options, Stage last);
    /// Gives the compilation a plan that skips calm areas, or says why it keeps its own.
    Result<SkippingError> try_skipping(Compilation& compiled, const CompileOptions& options,
                                       bool always,
                                       const std::function<Result<Plan>(const Skipping&)>& plan);
    int choose_arrangement(std::span<const Arrangement> arrangements, const Machine& machine,
                           const KernelLimits& kernels, std::optional<int> forced);
    const Result<CheckedNumerics>& check(const Arrangement& arrangement,
                                         const PrecisionOptions& options, const Progress& progress);

    const Network& network_;
    const Graph simplified_;
    std::vector<Ranking> rankings_;
    std::list<Check> checks_;
    /// By how much stricter than usual the goal was.
    std::map<double, Result<CheckedSkipping>> skippings_;
};

inline MpvShader compile_for_mpv(const Network& network, const CompileOptions& options) {
    return Compiler(network).for_mpv(options);
}

} // namespace upshade
