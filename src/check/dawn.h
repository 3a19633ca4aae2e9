#pragma once

// WGSL is checked by Dawn, Chrome's WebGPU implementation, through node and the npm package webgpu.

#include <optional>
#include <string>
#include <vector>

namespace upshade {

struct WgslMessage {
    /// An index into the sources.
    std::size_t source = 0;
    /// From 1, or 0 for the source as a whole.
    int line = 0;
    /// Otherwise a warning.
    bool error = false;
    std::string message;
};

/// Compiles each source, and a pipeline for each compute entry point, at WebGPU's default limits.
/// Needs no GPU. Nothing where Dawn is not installed or cannot be loaded.
std::optional<std::vector<WgslMessage>> check_wgsl(const std::vector<std::string>& sources);

} // namespace upshade
