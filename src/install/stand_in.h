#pragma once

// Whether a shader of the user's can have a stand-in that does exactly what it does.

#include "install/configuration.h"

namespace upshade {

/// The file's text if it is a user shader that can be read, or else nothing.
std::string shader_in(const std::filesystem::path& path);

struct StandInPlan {
    /// The shader to compile: the original, with the user's glsl-shader-opts as its defaults.
    std::string source;
    /// For the entries that can have one. They have no file yet.
    std::vector<StandIn> stand_ins;
    /// For those that cannot.
    std::vector<finding::OriginalStays> refused;
};

/// For each entry of the user's lists that is this very shader.
StandInPlan plan_stand_ins(const std::string& shader, const Configuration& configuration);

/// Why the original stays, unless the compiled shader gives its picture and is faster. The
/// original's PSNR is against the compiled shader.
std::optional<finding::OriginalStays> compare_times(const tune::Benchmark& original,
                                                    const tune::Benchmark& compiled);

/// Without times, what counts is whether it has fewer passes, as that is where the gain comes from.
std::optional<finding::OriginalStays> compare_passes(std::string_view original,
                                                     std::string_view compiled);

} // namespace upshade
