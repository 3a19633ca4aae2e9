#pragma once

// Depthwise and grouped convolutions. A thread computes one cell of channels for some rows, so it
// meets only the few cells of input that those groups read.

#include "kernels/problem.h"

namespace upshade {

/// A step's part of the weight table. For each cell of the result it has:
///
///     for each input cell, column, row and diagonal: a weight for each of the 8 outputs
///     for each of the convolution's channel vectors: 8 floats
///
/// Diagonal d weighs input (output ^ d), so a depthwise layer has only one.
struct GroupedTable {
    GroupedTable(const Problem& problem, NodeId step);

    const Conv& conv;
    /// Of the weights and the sums.
    Number number = Number::half;
    int diagonals = 8;
    /// That one cell of the result reads, from `first_input_cell` on.
    int input_cells = 1;

    int first_input_cell(int cell) const { return conv.first_input(8 * cell) / 8; }
    /// That 8 weights take.
    int vector_cells() const { return number == Number::half ? 1 : 2; }
    int column_cells() const { return conv.kernel * diagonals * vector_cells(); }
    int weight_cells() const { return input_cells * conv.kernel * column_cells(); }
    int cells_each() const {
        return weight_cells() + 2 * static_cast<int>(conv.channel_vectors().size());
    }
};

} // namespace upshade
