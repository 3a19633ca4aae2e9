#pragma once

// A pass's layout as a stream needs it.

#include "schedule/layout.h"

namespace upshade {

/// Rows are padded in place, so all windows on a feature map have to agree.
bool paddings_agree(const Problem& problem, const Layout& layout);

/// A step reads only rows of earlier ticks. Each ring is as deep as its slowest reader is late.
Layout with_rings(const Problem& problem, Layout layout);
/// With rings from which the saved feature maps can be read two rows at a time.
Layout with_pairs_saved(const Problem& problem, Layout layout);

} // namespace upshade
