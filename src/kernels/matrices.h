#pragma once

// What the kernels for matrix units share. A matrix of pixels has M neighbours in x as its rows and
// K channels as its columns. Which lane holds which element is never assumed: elements meet only
// elements of matrices of the same type.

#include "kernels/convolution.h"
#include "kernels/packer.h"

namespace upshade {

Task matrix_unit_task(const Request& request, Split split);

/// Appends the K weights that make the output in this position.
void pack_column(Packer& packer, const Problem& problem, const Task& task, const Loop& loop,
                 int iteration, int row, int position);

int rectified_iterations(const Task& task);

/// Whether K is so small that products are slower.
bool is_shallow(const Conv& conv, const Task& task);

/// The cells in which one subgroup repacks its results.
int repacking_cells(const Task& task);

} // namespace upshade
