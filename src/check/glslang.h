#pragma once

#include "check/spirv.h"

#include <optional>
#include <string>
#include <vector>

namespace upshade {

/// Each compilation holds a pass's whole syntax tree, so memory grows with their number.
constexpr int compilations_at_once = 4;

struct GlslSource {
    std::string text;
    bool vulkan = false;
    /// Otherwise a fragment shader.
    bool compute = false;
    /// On Vulkan. A libplacebo that is built with glslang alone, as Debian 12's is, leaves it out.
    bool defines_vulkan = true;

    bool operator==(const GlslSource&) const = default;
};

struct GlslMessage {
    /// 0 if it names no line.
    int line = 0;
    std::string text;
};

struct GlslangResult {
    /// The first; those after it are mostly its echoes.
    std::optional<GlslMessage> error;
    std::vector<GlslMessage> warnings;
    SharedUse shared_memory;
    std::optional<std::string> hlsl_obstacle;
};

/// Safe to call from several threads. `to_hlsl` goes on as the hosts do for Direct3D 11.
GlslangResult compile_glsl(const GlslSource& source, bool to_hlsl);

/// The same for a compute shader in HLSL, whose entry point is main. Throws an Error of the kind
/// `missing` if glslang was built without HLSL.
GlslangResult compile_hlsl(const std::string& text);

/// The major version.
int glslang_version();

} // namespace upshade
