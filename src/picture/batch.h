#pragma once

// Enlarges files. While one picture is enlarged, the next is decoded and earlier ones are encoded.

#include "graph/pieces.h"
#include "picture/chroma.h"
#include "picture/jobs.h"
#include "picture/output_guard.h"

namespace upshade {

/// What a batch needs from its caller. All but the last are called on the caller's thread.
struct BatchHooks {
    /// Called for each picture that could be read. An Error from it ends the batch.
    std::function<Enlarger(const Image&)> enlarger_for;
    FailureSink failed;
    /// Hears what a result's format could not keep.
    std::function<void(std::string_view)> note;
    Progress progress;
    /// As for read_tagged_picture. It runs as a picture is decoded, one picture at a time.
    ChromaRestorer restore_chroma;
};

/// Returns how many results it wrote. If one would replace an input, or another file that `guard`
/// protects, it fails before any work.
std::size_t enlarge_files(const std::vector<PictureJob>& jobs, OutputGuard guard,
                          const BatchHooks& hooks);

} // namespace upshade
