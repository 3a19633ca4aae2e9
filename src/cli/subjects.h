#pragma once

// The MODEL|SHADER operands of the commands that run something on a GPU.

#include "cli/commands.h"
#include "cli/output.h"
#include "compile/compile.h"
#include "gpu/enlarger.h"

#include <memory>

namespace upshade {

/// A shader that runs as it is, or a model with one way to compile it.
struct Subject {
    std::string operand;
    std::string name;
    std::string shader;
    /// Null for a shader. Shared by the subjects of one operand.
    std::shared_ptr<const Network> network;
    Math math = Math::fp16;
    Tuning tuning;
    /// Shared likewise.
    std::shared_ptr<Compiler> compiler;

    /// With --cpu a model is not compiled.
    bool on_cpu() const { return network && !compiler; }
    /// The mode and tuning, "CPU" or "as is".
    std::string variant() const;
    /// For messages.
    std::string label() const { return network ? operand + " (" + variant() + ")" : operand; }
    Reach reach() const;
    /// Whether it works on chroma alone.
    bool makes_chroma() const;
};

/// For each operand: itself if it is a shader, then every --math and --tune if it is a model.
/// A shader whose weights can be read counts as a model too when --math is given. With --cpu, each
/// is a model, once.
std::vector<Subject> read_subjects(const Arguments& arguments);

/// The GPU that --device names. Without one, the error says what --cpu can do.
std::unique_ptr<Gpu> open_gpu_for(const Subject& subject, const Arguments& arguments);

/// Compiles a model for this GPU, and loads the shader.
std::unique_ptr<GpuShader> load_subject(Gpu& gpu, const Subject& subject,
                                        const Arguments& arguments);

/// The fields that name a subject in --json.
Json to_json(const Subject& subject);

} // namespace upshade
