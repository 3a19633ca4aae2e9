#include "network/pieces.h"

#include <algorithm>

namespace upshade {

Image Piece::cut_from(const Image& picture) const {
    return crop(picture, x.padded_start, y.padded_start, x.padded_length, y.padded_length);
}

void Piece::paste(const Image& enlarged, int scale, Image& result) const {
    const int left = (x.start - x.padded_start) * scale;
    const int top = (y.start - y.padded_start) * scale;
    for (int c = 0; c < result.channels; ++c)
        for (int row = 0; row < y.length * scale; ++row)
            std::copy_n(&enlarged.at(c, top + row, left), x.length * scale,
                        &result.at(c, y.start * scale + row, x.start * scale));
}

std::vector<Piece> pieces_of(const Image& picture, int side, int reach) {
    const auto stretch = [&](int start, int total) {
        const int padded_start = std::max(start - reach, 0);
        return Stretch{start, std::min(side, total - start), padded_start,
                       std::min(start + side + reach, total) - padded_start};
    };
    std::vector<Piece> pieces;
    for (int top = 0; top < picture.height; top += side)
        for (int left = 0; left < picture.width; left += side)
            pieces.push_back({stretch(left, picture.width), stretch(top, picture.height)});
    return pieces;
}

} // namespace upshade
