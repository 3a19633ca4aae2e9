#include "support/pictures.h"

#include "core/dice.h"
#include "graph/colour.h"

#include <algorithm>
#include <cmath>

namespace upshade::test {

Image partly_calm_picture(int channels, int width, int height, unsigned seed) {
    Dice dice(seed);
    Image picture(3, width, height);
    for (int c = 0; c < 3; ++c)
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                picture.at(c, y, x) = 0.45F + 0.05F * c + 0.1F * std::sin(x / 40.0F + y / 70.0F) +
                                      dice.between(-0.003F, 0.003F);
    for (std::size_t mark = 0; mark < 1 + picture.area() / 900; ++mark) {
        const int left = static_cast<int>(dice.between(0, width));
        const int top = static_cast<int>(dice.between(0, height));
        const float ink = dice.between(-1, 1) * (mark % 2 == 0 ? 0.35F : 0.08F);
        for (int c = 0; c < 3; ++c)
            for (int y = top; y < std::min(top + 3, height); ++y)
                for (int x = left; x < std::min(left + 2, width); ++x)
                    picture.at(c, y, x) += ink;
    }
    picture = with_channels(picture, channels);
    for (float& value : picture.values)
        value = std::round(value * 255) / 255;
    return picture;
}

} // namespace upshade::test
