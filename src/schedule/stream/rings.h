#pragma once

// A pass's layout as a stream needs it.

#include "schedule/pass.h"

namespace upshade {

/// Rows are padded in place, so all windows on a feature map have to agree.
bool paddings_agree(const Problem& problem, const Layout& layout);

/// A stream with only its layout and its rings. A step reads only rows of earlier ticks, and each
/// ring is as deep as its slowest reader is late.
StreamPass with_rings(const Problem& problem, Layout layout);

/// With rings from which the stored feature maps can be read two rows at a time.
StreamPass with_pairs_stored(const Problem& problem, StreamPass pass);

} // namespace upshade
