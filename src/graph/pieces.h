#pragma once

// A large picture is enlarged in overlapping pieces, whose overlap is then thrown away.

#include "core/progress.h"
#include "graph/image.h"

#include <functional>

namespace upshade {

/// Something that enlarges pictures, and how to cut large ones for it.
struct Enlarger {
    /// From a picture with `channels` channels to one with as many.
    std::function<Image(const Image&)> run;
    int channels = 1;
    /// A piece keeps up to `side` pixels each way, and needs `overlap` more around them.
    int side = 0;
    int overlap = 0;
    /// Whether `run` may be called from several threads.
    bool concurrent = false;
};

/// Takes a part of an enlargement of `width` x `height` pixels. Calls never overlap in time.
using PartSink = std::function<void(const Image& part, int left, int top, int width, int height)>;

void enlarge_in_pieces(const Image& picture, const Enlarger& enlarger, const Progress& progress,
                       const PartSink& sink);

/// Puts the parts together in an Image, or in another type that `paste` can fill.
template <typename Canvas = Image>
Canvas enlarge_in_pieces(const Image& picture, const Enlarger& enlarger,
                         const Progress& progress = ignore_progress) {
    Canvas canvas;
    enlarge_in_pieces(picture, enlarger, progress,
                      [&](const Image& part, int left, int top, int width, int height) {
                          if (canvas.values.empty())
                              canvas = Canvas(part.channels, width, height);
                          paste(part, canvas, left, top);
                      });
    return canvas;
}

} // namespace upshade
