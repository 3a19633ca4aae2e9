#pragma once

#include "schedule/plan.h"

namespace upshade {

/// The table holds a float in each rgba8 texel, since OpenGL ES may round wider texels to halves.
/// For each plane of results and each tap, it has the vector that a tap outside the picture adds,
/// and then a vector for each channel of each input's planes.
constexpr int fragment_table_width = 2048;

/// What one tap of a convolution adds to one plane of its sums.
struct TapWeights {
    using Quad = std::array<float, 4>;

    /// For each input, a vector for each of its channels.
    std::vector<std::vector<Quad>> inputs;
    /// With zero padding, outside the picture.
    Quad outside{};
};

TapWeights tap_weights(const Problem& problem, NodeId id, int plane, int tap);

/// Gives a plan that has only its problem its passes, storage and table.
void schedule_fragments(Plan& plan, const Overrides& overrides);

/// For people.
std::string describe_fragment_pass(const Problem& problem, const Pass& pass);

} // namespace upshade
