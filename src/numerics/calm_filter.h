#pragma once

// The filter that takes a network's place in calm areas.

#include "graph/image.h"
#include "graph/operations.h"

#include <span>

namespace upshade {

/// A picture, and what a network makes of it.
struct Response {
    /// In the layers' colours.
    Image picture;
    /// Before the output stage, and after it.
    Image layers;
    Image output;
};

/// A convolution of the picture that comes as near as it can to the layers' results. What it makes
/// of a flat area is fitted to `flat` alone, so it stays as flat as the network leaves it.
Conv fit_calm_filter(std::span<const Response> flat, std::span<const Response> faint);

} // namespace upshade
