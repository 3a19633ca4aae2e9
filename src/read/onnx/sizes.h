#pragma once

// Features whose layers have their own sizes: which size a node asks for, and how features get it.

#include "read/onnx/call.h"
#include "read/onnx/layers.h"

namespace upshade::onnx {

/// Of a picture as the graph sees it, so after any shuffle.
Extent size_of(const Features& features, const Layers& layers);

/// The size that `side` gives for the rows (0) or the columns (1). Graphs work sizes out in many
/// ways, so it is found by trying pictures of many sizes.
Extent size_asked(const Call& call, const Layers& layers, int axis,
                  const std::function<std::int64_t(const Call&)>& side);
/// The same for both axes, which must agree.
Extent size_asked(const Call& call, const Layers& layers,
                  const std::function<Sides(const Call&)>& sides);

/// The first of the network's sizes, or of their multiples, that gives the traced picture this
/// side.
std::optional<Extent> known_size(const Layers& layers, int axis, std::int64_t side);

/// The same picture as the shuffle by `scale` of a node of this size, cropped or extended to fit.
Features rebased(const std::string& name, const Features& features, Extent size, int scale,
                 Layers& layers);
/// Without a shuffle, and with its node's channels in order.
Features at_own_size(const std::string& name, const Features& features, Layers& layers);
/// A Gather of its own pixels.
Features gather(const std::string& name, const Features& features, const Gather::Method& method,
                Extent size, Layers& layers);

/// The same tensor, as a node with `factor` times fewer rows and columns.
Features unshuffled(const std::string& name, Features features, int factor, Layers& layers);

/// Tensors of one shape, as nodes of one size.
std::vector<Features> aligned(const std::string& name, std::vector<Features> all, Layers& layers);

/// One pixel, spread over the pixels of `like` and in its arrangement.
Features repeated(const std::string& name, const Features& pixel, Features like, Layers& layers);

} // namespace upshade::onnx
