#include "picture/transparency.h"

#include "core/parallel.h"
#include "graph/colour.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace upshade {
namespace {

/// Lanczos3 lets alpha ring three pixels out, and takes the colour there from three more.
constexpr int radius = 6;
/// A neighbour counts by the alpha that it has beyond this many times the pixel's own.
constexpr float dominance = 16;

/// A quarter for each step away.
float nearness(int dx, int dy) {
    return 1.0F / static_cast<float>(1 << 2 * (std::abs(dx) + std::abs(dy)));
}

void mend_row(const Image& picture, int y, Image& result) {
    const int alpha = picture.channels - 1;
    const int top = std::max(y - radius, 0);
    const int bottom = std::min(y + radius, picture.height - 1);
    // Lets the wide empty parts of a picture be passed over a column at a time.
    std::vector<float> most_in_column(picture.width);
    for (int row = top; row <= bottom; ++row)
        for (int x = 0; x < picture.width; ++x)
            most_in_column[x] = std::max(most_in_column[x], picture.at(alpha, row, x));

    for (int x = 0; x < picture.width; ++x) {
        const float own = picture.at(alpha, y, x);
        const float threshold = dominance * own;
        if (threshold >= 1)
            continue;
        std::array<float, 3> pull{};
        float total = own;
        const int right = std::min(x + radius, picture.width - 1);
        for (int column = std::max(x - radius, 0); column <= right; ++column)
            for (int row = top; row <= bottom && most_in_column[column] > threshold; ++row) {
                const float weight = std::max(picture.at(alpha, row, column) - threshold, 0.0F) *
                                     nearness(column - x, row - y);
                for (int c = 0; c < alpha; ++c)
                    pull[c] += weight * picture.at(c, row, column);
                total += weight;
            }
        for (int c = 0; c < alpha; ++c)
            result.at(c, y, x) = total > 0 ? (own * picture.at(c, y, x) + pull[c]) / total : 0;
    }
}

} // namespace

Image without_alpha(const Image& picture) {
    return with_channels(picture, picture.channels >= 3 ? 3 : 1);
}

Image without_hidden_colour(Image picture) {
    if (picture.channels % 2 == 1)
        return picture;
    Image result = picture;
    parallel_for(picture.height, [&](int y) { mend_row(picture, y, result); });
    return result;
}

} // namespace upshade
