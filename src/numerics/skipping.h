#pragma once

// How much of a picture a network may leave to a filter.

#include "core/progress.h"
#include "core/result.h"
#include "graph/rewrites/rewrites.h"

namespace upshade {

/// Skipping's own error, against the network, on faint pictures.
struct SkippingError {
    /// As in Blend.
    float threshold = 0;
    /// In dB, on average.
    double psnr = 0;
    /// In levels of 255.
    double worst_pixel = 0;
};

/// For people: what the shader does.
std::string to_string(const Result<SkippingError>& skipping);

struct CheckedSkipping {
    Skipping skipping;
    SkippingError error;
};

/// Whether a shader with this mean PSNR still has the `required` one when it skips.
bool leaves_room_for_skipping(double psnr, double required, double stricter);

/// For a graph with fused stages: the highest threshold that is accurate enough, or why there is
/// none. `stricter` raises the goal by so many dB.
Result<CheckedSkipping> choose_skipping(const Graph& graph, double stricter,
                                        const Progress& progress);

} // namespace upshade
