#pragma once

// What the kernels share that split a convolution among threads or subgroups, and loop over its
// inputs.

#include "kernels/kernel.h"

#include <functional>

namespace upshade {

/// One for each number of groups that are whole blocks of channels.
std::vector<Split> splits(const Request& request, int team_threads, int block);

/// With `depth` channels an iteration. With `shorter_end`, the last few of an input get a loop of
/// their own.
Task convolution_task(const Request& request, Split split, int depth, bool shorter_end);

/// Has the weights pass through shared memory, `cells` of them for an iteration of a loop.
void stage_weights(Task& task, const std::function<int(const Loop&)>& cells);

/// The rows of weights in an iteration.
int weight_rows(const Task& task);

/// Zero for padding. `input` counts within the iteration.
float weight_at(const Conv& conv, const Loop& loop, int iteration, int row, int input, int output);

/// The output channel that is computed in this position. Merged matrices of results interleave.
int channel_at(const Problem& problem, const Task& task, int position);

/// Each of the convolution's channel vectors in turn.
std::vector<Cell> pack_constants(const Problem& problem, const Task& task);

/// Idle threads leave their cycles to other workgroups, but keep their registers.
double idle_factor(const Task& task, int threads);

} // namespace upshade
