#pragma once

// Layers that readers make of several nodes: groups, strides, and maps that must meet.

#include "graph/network.h"
#include "read/convolutions.h"

#include <array>

namespace upshade {

/// A few wide groups become a convolution each, which suits every kernel.
NodeId add_conv(NetworkBuilder& builder, const std::string& name, NodeId x, Conv conv);

/// A convolution that strides, or pads by less or more than keeps the size.
struct ResizingConv {
    StoredConv stored;
    std::vector<float> bias;
    Padding padding = Padding::zero;
    /// Of the rows and of the columns.
    std::array<std::int64_t, 2> pad_after{};
    Window::Same same = Window::Same::no;
};
NodeId add_resizing_conv(NetworkBuilder& builder, const std::string& name, NodeId x,
                         ResizingConv conv);

/// Crops the last rows and columns, or repeats them.
NodeId add_fitted(NetworkBuilder& builder, const std::string& name, NodeId x, Extent size);

/// Of nodes that meet, the index of that to whose size the others are fitted: the size that the
/// network had first. In a U-Net that is the skip's.
std::size_t leading_size(const NetworkBuilder& builder, std::span<const NodeId> nodes);

} // namespace upshade
