#pragma once

#include "read/published/budget.h"
#include "read/published/channels.h"

#include <functional>

namespace upshade::published {

/// A pixel of a picture of some size.
struct Probe {
    hook::Size picture;
    Point pixel;
};

/// Gives the values that a pass stores for a pixel.
using Tracer = std::function<std::vector<Scalar>(const Probe&)>;

/// Adds the channels that a pass makes, and returns one for each of its values. They are taken from
/// a pixel far from the borders, and must then give what the pass does at others.
std::vector<ChannelId> add_pass(Channels& channels, const hook::Name& origin, hook::Size threads,
                                const Tracer& trace, Budget& budget);

} // namespace upshade::published
