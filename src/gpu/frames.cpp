#include "gpu/frames.h"

#include "core/dice.h"
#include "graph/detail.h"
#include "graph/synthetic.h"

#include <cstdlib>

namespace upshade {

Image worst_frame(int width, int height) {
    constexpr int spacing = 2 * detail_reach + 2;
    Dice dice(1);
    Image frame(1, width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            frame.at(0, y, x) = x % spacing == 0 || y % spacing == 0 ? dice.between(0, 1) : 0.5F;
    return frame;
}

Image typical_frame(int width, int height) {
    // Drawing a whole frame would take longer than timing it.
    Image part(3, 250, 170);
    for (int c = 0; c < part.channels; ++c)
        for (int y = 0; y < part.height; ++y)
            for (int x = 0; x < part.width; ++x)
                part.at(c, y, x) = 0.3F + static_cast<float>(std::abs(2 * x - part.width) +
                                                             std::abs(2 * y - part.height)) /
                                              2000;
    paste(synthetic_picture(3, 130, 80, 1), part, 60, 45);
    return as_frame(part, width, height);
}

Image as_frame(const Image& picture, int width, int height) {
    Image frame(picture.channels, width, height);
    for (int c = 0; c < frame.channels; ++c)
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                frame.at(c, y, x) = picture.at(c, y % picture.height, x % picture.width);
    return frame;
}

} // namespace upshade
