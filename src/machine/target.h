#pragma once

#include <string_view>

namespace upshade {

enum class Target { mpv, webgpu };

/// What a target allows.
struct TargetLimits {
    std::string_view name;
    /// Its file in templates/.
    std::string_view dialect;
    /// The results of earlier passes that one pass can bind.
    int most_reads = 0;
    int most_threads = 0;
    /// Zero where that is the GPU's to say.
    int most_shared_kib = 0;
    /// A shader may ask for Vulkan, and so for matrix units.
    bool may_be_vulkan = false;
    /// Each pass writes a texture of its own. Otherwise passes write buffers, which they reuse.
    bool results_in_textures = false;
    /// The weight table is a texture of floats, and not a buffer.
    bool table_in_texture = false;
    /// A colour picture has 16 bits, which texture units filter well enough.
    bool deep_colour_pictures = false;
    /// The picture may have alpha, and a luma plane colour, which the shader has to carry along.
    bool other_channels = false;

    bool operator==(const TargetLimits&) const = default;
};

constexpr TargetLimits limits_of(Target target) {
    switch (target) {
    case Target::mpv:
        // It binds the picture and two tables beside those.
        return {.name = "mpv",
                .dialect = "mpv.glsl",
                .most_reads = 9,
                .most_threads = 1024,
                .may_be_vulkan = true,
                .results_in_textures = true,
                .table_in_texture = true,
                .deep_colour_pictures = true,
                .other_channels = true};
    case Target::webgpu:
        // The default limits, which every device has.
        return {.name = "webgpu",
                .dialect = "webgpu.wgsl",
                .most_reads = 6,
                .most_threads = 256,
                .most_shared_kib = 16};
    }
    return {};
}

} // namespace upshade
