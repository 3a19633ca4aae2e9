#pragma once

// Plain float evaluation: the definition of a right picture.

#include "core/progress.h"
#include "graph/image.h"
#include "graph/network.h"
#include "graph/pieces.h"

#include <functional>

namespace upshade {

/// Enlarges a picture: luma for a luma network, RGB for any other. Large pictures are cut into
/// overlapping pieces that run on all cores.
Image evaluate(const Network& network, const Image& picture,
               const Progress& progress = ignore_progress);

/// What evaluate does, piece by piece. The network must outlive the result.
Enlarger cpu_enlarger(const Network& network);

/// Computes one convolution node from its input.
using Convolver = std::function<Image(NodeId node, const Conv& conv, const Image& input)>;

/// As evaluate, in one piece on this thread. The caller may compute the convolutions.
Image evaluate_with(const Network& network, const Image& picture, const Convolver& convolver = {});

/// The same, with the caller computing the last node from the first.
Image evaluate_around(const Network& network, const Image& picture,
                      const std::function<Image(Image)>& layers);

/// An operation of one input takes `x` alone.
Image evaluate_elementwise(const Operation& operation, Image x, const Image& y);

} // namespace upshade
