#pragma once

// From a Network to shader text that has passed its checks.

#include "compile/options.h"
#include "numerics/precision.h"
#include "schedule/overrides.h"

#include <list>

namespace upshade {

struct Plan;

/// All that the search for a plan starts from.
struct Settled {
    /// It lives as long as the Compiler.
    const ProvenProgram& proven;
    Machine machine;
    Overrides overrides;

    Problem problem() const { return {proven.program, machine}; }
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
/// same numbers share one program, whose proof is the slow part.
class Compiler {
public:
    explicit Compiler(const Network& network) : network_(network) {}

    Settled settle(Target target, const CompileOptions& options);
    /// Throws an Error with the reason if the network does not fit the target.
    Plan plan(Target target, const CompileOptions& options);
    MpvShader for_mpv(const CompileOptions& options);
    WebGpuFolder for_webgpu(const CompileOptions& options);

private:
    struct Proof {
        PrecisionOptions options;
        /// Nothing if it holds for any.
        std::optional<Machine> machine;
        std::optional<int> arrangement;
        ProvenProgram proven;
    };

    Settled settle_as_given(Target target, const CompileOptions& options);
    const ProvenProgram& prove(const Machine& machine, const PrecisionOptions& wanted,
                               std::optional<int> arrangement, const Progress& progress);

    const Network& network_;
    std::list<Proof> proofs_;
};

inline MpvShader compile_for_mpv(const Network& network, const CompileOptions& options) {
    return Compiler(network).for_mpv(options);
}

} // namespace upshade
