#pragma once

// A convolution's border terms in the weight table, as quads of floats. First comes a quad for each
// place: where its term starts, and how many taps it has. A term is its bias and then its taps. A
// tap is a quad with its x and y, and then the weights of each input.

#include "graph/operations.h"
#include "machine/cells.h"

#include <algorithm>

namespace upshade {

struct BorderTable {
    const Conv& conv;
    /// The bias, and the weights of one input, take so many.
    int quads;

    /// Inputs are read so many at a time, and the last are filled up with zeros.
    int inputs_at_once() const { return std::min(conv.inputs, 4); }
    int reads() const { return divide_up(conv.inputs, inputs_at_once()); }
    int tap_quads() const { return 1 + reads() * inputs_at_once() * quads; }

    /// Empty for a convolution without terms.
    std::vector<float> values() const;
};

} // namespace upshade
