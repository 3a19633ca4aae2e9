#pragma once

// The layers of a model file that change the size.

#include "graph/operations.h"
#include "read/json.h"

#include <functional>

namespace upshade {

/// Gives the size of the layer with this name.
using SizeOfLayer = std::function<Extent(const Json& name)>;

/// Nothing if `op` is none of those. `input` is the size of the layer's input.
std::optional<Gather> read_gather(std::string_view op, JsonObject& layer, Extent input,
                                  const SizeOfLayer& size_of);

/// The keys "stride" and "pad", for a window of this side.
Window read_window(JsonObject& layer, int side, int usual_stride, int usual_pad);

} // namespace upshade
