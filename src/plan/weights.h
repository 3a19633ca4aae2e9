#pragma once

// The order in which kernels meet their weights and constants.

#include "plan/plan.h"

#include <array>
#include <vector>

namespace upshade {

/// The per-channel vectors that follow the sums, in order of use: sum_scale for int8, the bias,
/// then each Prelu's slopes and each Affine's scale and offset.
std::vector<std::vector<float>> channel_vectors(const Convolution& work);

/// The cells that a task's channel_vectors take as floats; none where they are in the text.
int constant_cells(const Plan& plan, const Task& task);

/// Portable kernels multiply a quad of inputs by a 4x4 block. A turn's blocks are ordered by group,
/// kernel row, input quad and output quad. In int8, element 4 * o + i weighs input i in output o;
/// in floats, element 4 * d + o weighs input o ^ d, so that no input has to be broadcast.
using Block = std::array<float, 16>;
Block weight_block(const Plan& plan, const Task& task, const Run& run, int turn, int row,
                   int input_quad, int output_quad);
int block_cells(const Plan& plan, const Convolution& work);
Cell int8_cell(const Block& block);

int turn_cells(const Plan& plan, const Task& task, const Run& run);

/// Fills the plan's table, and notes in each pass and run where its part lies.
void pack_weights(Plan& plan);

} // namespace upshade
