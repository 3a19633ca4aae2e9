#pragma once

// The portable kernels. A thread computes a column of pixels for a group of channels, so each block
// of weights that it fetches is used once a row, and each input once a row of the window.

#include "kernels/convolution.h"

#include <ranges>

namespace upshade {

std::vector<Task> column_tasks(const Request& request);

/// Of the rows that a thread's own see, those that the loop reads.
std::ranges::iota_view<int, int> input_rows(const Task& task, const Loop& loop);

/// Four inputs are multiplied by a 4x4 block. In int8, element 4 * o + i weighs input i in output
/// o; in floats, element 4 * d + o weighs input o ^ d, so that none has to be broadcast. With two
/// sums, an odd d has its pairs of outputs swapped instead, to stay with the inputs.
using WeightBlock = std::array<float, 16>;

struct BlockIndex {
    int iteration = 0;
    /// Of the window.
    int row = 0;
    int input_quad = 0;
    int output_quad = 0;
};

WeightBlock weight_block(const Conv& conv, const Loop& loop, BlockIndex index);

/// As the literal kernel has it in the text.
WeightBlock literal_block(const Problem& problem, const Task& task, const Loop& loop,
                          BlockIndex index);

/// For one pixel.
double product_cycles(const Problem& problem, const Task& task, const GpuProfile& gpu);
/// For one thread.
double product_instructions(const Problem& problem, const Task& task);

/// What tells one portable kernel's cost from another's.
struct ColumnPrices {
    /// The time of a product, where the data sheet's is 1.
    double mac = 1;
    /// To load a cell of input.
    double cell_cycles = 0;
    /// Beside the inputs and the sums.
    int registers = 0;
};

TaskCost column_cost(const Problem& problem, const Task& task, const GpuProfile& gpu,
                     ColumnPrices prices);

} // namespace upshade
