#pragma once

#include "check/companions.h"
#include "check/diagnostic.h"
#include "hook/user_shader.h"

#include <optional>
#include <string_view>
#include <vector>

namespace upshade {

struct CheckOptions {
    /// Whatever breaks one of these is an error, and the other hosts are ignored. Without a value
    /// all are judged, and what breaks only some is a warning.
    std::optional<Hosts> hosts;
    /// For one pass. Without a value: 48 on Vulkan and 32 on OpenGL, as common GPUs have.
    /// Direct3D 11 always has its own limit.
    std::optional<int> shared_kib;
    std::set<Rule> ignored;
    /// The files that may be loaded with this one.
    Companions companions;
};

/// The hosts' rules, then glslang on each pass as the hosts wrap it. Throws an Error of the kind
/// `missing` if the shader uses cooperative matrices and this build cannot validate them.
std::vector<Diagnostic> check_user_shader(std::string_view text, const CheckOptions& options = {});

/// The bytes of shared memory that a pass declares in gpu-next on Vulkan. 0 if it does not compile.
double shared_bytes_of(const hook::UserShader& shader, const hook::Pass& pass);

/// Whether the linked glslang knows GL_KHR_cooperative_matrix.
bool can_validate_matrices();

} // namespace upshade
