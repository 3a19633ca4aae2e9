#pragma once

#include "network/network.h"
#include "read/published/values.h"

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace upshade::published {

/// What a pass computes for one pixel.
struct Trace {
    Point pixel;
    std::vector<Scalar> channels;
};

/// Turns the traces of each pass into layers. The first trace is of a pixel far from the borders;
/// the others must agree with it, and tell how it pads.
class LayerFinder {
public:
    /// `padding` overrides what the traces show.
    LayerFinder(Colour colour, std::optional<Padding> padding);

    /// For a pass that makes the next texture.
    void add_pass(const std::string& name, const std::vector<Trace>& traces);
    /// For the last pass, with its channels in the order of the head's shuffle.
    void add_output(const std::vector<Trace>& traces, int scale);

    bool is_read(int texture) const { return read_.contains(texture); }
    Network finish(Metadata metadata) &&;

private:
    /// With `may_be_head`, a clamp and the resampled input are left to the head.
    NodeId lower(const std::string& name, const std::vector<Trace>& traces, bool may_be_head);

    NetworkBuilder builder_;
    std::optional<Padding> padding_;
    /// By texture.
    std::vector<NodeId> nodes_{NetworkBuilder::input};
    std::set<int> read_;
    Head head_;
};

} // namespace upshade::published
