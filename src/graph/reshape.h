#pragma once

// The operations that only move values about.

#include "graph/image.h"
#include "graph/operations.h"

namespace upshade {

Image extended(const Image& picture, const Extend& how);
Image unshuffled(const Image& image, int factor);
Image shuffled(const Image& image, int factor);

} // namespace upshade
