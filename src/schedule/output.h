#pragma once

// What is decided about the output stage, which every schedule ends in: the pixel shuffle, the base
// and the clamp.

#include "kernels/problem.h"

namespace upshade {

/// How the enlarged picture is added.
enum class BaseMethod {
    none,
    /// Each output pixel fetches the pixel under it.
    nearest,
    /// It blends four, by itself or in the texture unit.
    bilinear,
    texture_bilinear,
    /// Any other filter. In a tile, the pixels that come from one pixel share their fetches.
    filter_in_tile,
    filter_per_pixel
};

BaseMethod base_method(const OutputStage& head, const InputStage& input_stage,
                       const Machine& machine);

inline BaseMethod base_method(const Problem& problem) {
    return base_method(problem.output(), problem.input(), problem.machine);
}

} // namespace upshade
