#pragma once

// Convolutions without activations, multiplied out and added up. The results are exact up to the
// picture's border, for which they may get border terms.

#include "graph/operations.h"

namespace upshade {

/// What is known of a convolution before its weights are worked out.
struct ConvShape {
    int outputs = 0;
    int inputs = 0;
    int kernel = 1;
    Padding padding = Padding::zero;
    int border_depth = 0;
    bool has_bias = false;
};

ConvShape shape_of(const Conv& conv);

/// `outer` of the result of `inner`.
ConvShape composed(const ConvShape& outer, const ConvShape& inner);
Conv composed(const Conv& outer, const Conv& inner);

/// Whether two convolutions can be one, which has only one padding.
bool paddings_fit(const ConvShape& a, const ConvShape& b);

/// The sum of two convolutions of the same input.
ConvShape summed(const ConvShape& a, const ConvShape& b);
Conv summed(const Conv& a, const Conv& b);

} // namespace upshade
