#include "picture/samples.h"

#include <algorithm>
#include <cmath>

namespace upshade {

void paste(const Image& part, Samples& into, int left, int top) {
    for (int c = 0; c < part.channels; ++c)
        for (int y = 0; y < part.height; ++y) {
            const std::size_t first = static_cast<std::size_t>(top + y) * into.width + left;
            for (int x = 0; x < part.width; ++x) {
                const float value = part.at(c, y, x);
                into.values[(first + x) * into.channels + c] =
                    value > 0 ? std::lround(std::min(value, 1.0F) * 255) : 0;
            }
        }
}

} // namespace upshade
