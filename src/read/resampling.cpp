#include "read/resampling.h"

namespace upshade {

Conv resampling_conv(const Resampler& resampler, int channels) {
    const int scale = resampler.scale();
    Conv conv{channels * scale * scale, channels, 2 * resampler.radius() + 1, Padding::edge};
    conv.weights.resize(std::size_t{1} * conv.outputs * conv.inputs * conv.kernel * conv.kernel);
    conv.bias.resize(conv.outputs);
    for (int output = 0; output < conv.outputs; ++output)
        for (int y = 0; y < conv.kernel; ++y)
            for (int x = 0; x < conv.kernel; ++x)
                conv.weight(output, output / (scale * scale), y, x) =
                    resampler.taps[output / scale % scale][y] * resampler.taps[output % scale][x];
    return conv;
}

} // namespace upshade
