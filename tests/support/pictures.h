#pragma once

#include "graph/image.h"

namespace upshade::test {

/// A dithered gradient with a few small marks, from faint to sharp, so that many tiles are calm.
Image partly_calm_picture(int channels, int width, int height, unsigned seed);

} // namespace upshade::test
