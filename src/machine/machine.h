#pragma once

#include "machine/cells.h"
#include "machine/math.h"
#include "machine/profile.h"
#include "machine/target.h"

#include <algorithm>

namespace upshade {

/// What a shader is compiled for.
struct Machine {
    TargetLimits target;
    GpuProfile gpu;
    Math math = Math::fp16;
    /// Matrix modes: the shape for int8 or, in `matrix`, for halves.
    MatrixShape shape;
    int subgroup = 0;
    /// The most for one pass.
    int shared_bytes = 0;
    /// The GPU's, or zero where the shader is for any number.
    int cores = 0;

    bool operator==(const Machine&) const = default;

    /// The shape of a convolution whose products are of this kind.
    MatrixShape shape_for(Number products) const {
        return products == Number::int8 ? shape : half_shape(shape);
    }
    /// The size of an element of the tile: a cell, unless a matrix row is shorter.
    int element_bytes() const {
        return math == Math::matrix_int8 ? std::min(shape.k, cell_bytes) : cell_bytes;
    }
};

} // namespace upshade
