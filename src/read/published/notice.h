#pragma once

#include "graph/network.h"

#include <string_view>

namespace upshade::published {

/// The comments above a shader's first directive, and the author and licence that they state.
/// Where they state more than one set of terms, the licence is "see the notice".
Metadata metadata_of(std::string_view shader);

} // namespace upshade::published
