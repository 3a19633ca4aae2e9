#include "graph/pieces.h"

#include "core/error.h"
#include "core/parallel.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace upshade {
namespace {

/// Pieces start where the blocks of any unshuffle do, also in a shader that we know nothing of.
constexpr int piece_alignment = 12;

/// A stretch of one axis, and the wider stretch that its results depend on.
struct Stretch {
    int start, length, padded_start, padded_length;
};

std::vector<Stretch> stretches_of(int total, const Enlarger& enlarger) {
    std::vector<Stretch> stretches;
    for (int start = 0; start < total; start += enlarger.side) {
        const int end = std::min(start + enlarger.side, total);
        const int padded_start =
            std::max(start - enlarger.overlap, 0) / piece_alignment * piece_alignment;
        stretches.push_back({start, end - start, padded_start,
                             std::min(end + enlarger.overlap, total) - padded_start});
    }
    return stretches;
}

} // namespace

void enlarge_in_pieces(const Image& picture, const Enlarger& enlarger, const Progress& progress,
                       const PartSink& sink) {
    const std::vector<Stretch> columns = stretches_of(picture.width, enlarger);
    const std::vector<Stretch> rows = stretches_of(picture.height, enlarger);
    const int count = static_cast<int>(columns.size() * rows.size());
    progress("upscaling", 0);
    // Only a picture that is cut up has to grow by a whole factor.
    if (count == 1) {
        const Image whole = enlarger.run(picture);
        sink(whole, 0, 0, whole.width, whole.height);
        return progress("upscaling", 1);
    }

    std::mutex finishing;
    int done = 0;
    int last_scale = 0;
    const auto enlarge_piece = [&](int index) {
        const Stretch& x = columns[index % columns.size()];
        const Stretch& y = rows[index / columns.size()];
        const Image piece =
            crop(picture, x.padded_start, y.padded_start, x.padded_length, y.padded_length);
        const Image enlarged = enlarger.run(piece);
        const int scale = scale_between(piece, enlarged);
        const Image kept =
            crop(enlarged, (x.start - x.padded_start) * scale, (y.start - y.padded_start) * scale,
                 x.length * scale, y.length * scale);

        const std::scoped_lock lock(finishing);
        if (done > 0 && scale != last_scale)
            fail("the picture has to be cut up, but the shader's factor depends on the size");
        last_scale = scale;
        sink(kept, x.start * scale, y.start * scale, picture.width * scale, picture.height * scale);
        progress("upscaling", static_cast<double>(++done) / count);
    };
    if (enlarger.concurrent)
        return parallel_for(count, enlarge_piece);
    for (int index = 0; index < count; ++index)
        enlarge_piece(index);
}

} // namespace upshade
