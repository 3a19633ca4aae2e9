#pragma once

#include <string_view>

namespace upshade {

enum class Target { mpv, webgpu, magpie };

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
    /// Passes write textures. Otherwise they write buffers, which they reuse.
    bool results_in_textures = false;
    /// A pass may write the texture of an earlier one.
    bool reuses_textures = false;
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
    case Target::magpie:
        // Shader model 5.0's limits. It binds the picture and the table beside those.
        return {.name = "magpie",
                .dialect = "magpie.hlsl",
                .most_reads = 126,
                .most_threads = 1024,
                .most_shared_kib = 32,
                .results_in_textures = true,
                .reuses_textures = true,
                .table_in_texture = true};
    }
    return {};
}

/// A chroma model's passes bind luma too, and their plane holds nothing else.
constexpr TargetLimits for_chroma(TargetLimits limits) {
    --limits.most_reads;
    limits.other_channels = false;
    limits.deep_colour_pictures = false;
    return limits;
}

} // namespace upshade
