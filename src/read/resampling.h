#pragma once

#include "network/operations.h"
#include "network/resampler.h"

namespace upshade {

/// The convolution whose pixel shuffle is the enlarged picture, with edges repeated.
Conv resampling_conv(const Resampler& resampler, int channels);

} // namespace upshade
