#pragma once

// A large picture is enlarged in overlapping pieces, whose overlap is then thrown away.

#include "network/image.h"

#include <vector>

namespace upshade {

/// A stretch of one axis, and the wider stretch that its results depend on.
struct Stretch {
    int start, length, padded_start, padded_length;
};

struct Piece {
    Stretch x, y;

    /// With its overlap.
    Image cut_from(const Image& picture) const;
    /// Copies an enlargement of what was cut, less the overlap, to its place in `result`.
    void paste(const Image& enlarged, int scale, Image& result) const;
};

/// Squares of up to `side` pixels, row by row, that overlap each neighbour by `reach`.
std::vector<Piece> pieces_of(const Image& picture, int side, int reach);

} // namespace upshade
