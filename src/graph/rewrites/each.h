#pragma once

// The rewrites one by one, for rewrites.cpp and for tests.

#include "graph/rewrites/rewrites.h"

namespace upshade {

/// What is sliced is computed in pieces instead, back to the convolutions that it comes from. A
/// slice is then some of the pieces, and the whole is their concat, which costs a convolution
/// nothing to read.
Graph resolve_slices(Graph graph);

/// A mean or a maximum of the whole picture takes three steps, so that many threads share it.
Graph stage_global_pools(Graph graph);

/// Channels go if no result depends on them.
std::optional<Graph> without_unread_channels(const Graph& graph);

/// Linear layers in a row, parallel linear branches and skips from them become one convolution of
/// each thing that they start from, wherever that takes fewer products.
std::optional<Graph> with_linear_layers_folded(const Graph& graph, Folding folding);

/// A 1x1 convolution of many layers becomes a running sum, which they join `at_once` at a time as
/// they are made. Passes then hand on that sum, and not every layer.
std::optional<Graph> with_running_sums(const Graph& graph, int at_once);

/// Where convolutions read both x and max(x, 0), the one that makes x makes max(x, 0) and
/// max(-x, 0) at once. That doubles its work, which is free while a matrix has columns to spare,
/// and saves a step.
std::optional<Graph> with_mirrored_pairs(const Graph& graph);

/// Where a running sum and the next layer read the same, one convolution makes both, and the
/// network becomes a plain chain. That too is free while both fit `channels`.
std::optional<Graph> with_carried_sums(const Graph& graph, int channels);

/// Convolutions read a concat's parts themselves. Where the whole has to exist, or has more than
/// `most_inputs` parts, a convolution copies them together.
Graph inline_concats(Graph graph, int most_inputs);

/// Gives those layers their int8 weights, and puts a quantiser before each of their inputs.
Graph quantise_layers(Graph graph, const Int8Layers& int8);

/// Activations become part of their convolution, and the other elementwise nodes formulas.
Graph fuse_elementwise(Graph graph, int most_inputs);

/// Halves end at 65504, fade out below 0.00006 and have 11 bits. Where the graph's numbers do not
/// suit that, it is made to compute the same picture from numbers that do. Throws if a feature map
/// is beyond fp32.
void rescale(Graph& graph, const Numerics& numerics);

/// Completes each convolution's Arithmetic.
void set_arithmetic(Graph& graph, const KernelLimits& kernels, const Numerics& numerics);

/// Where only convolutions read max(x, 0), and each reads x too, they read x twice: as max(x, 0)
/// and as max(-x, 0). That saves a step and a feature map, and their sums no longer cancel.
Graph rectify_when_read(Graph graph);

/// Rounds the weights to halves so that the errors of each window cancel, as far as they can.
void balance_weights(Graph& graph);

/// Makes each step stop short of infinity, for a network whose values have no known bound.
void saturate(Graph& graph);

/// Where the last step only repeats one residual for each colour, the Output reads that residual.
Graph share_residual(Graph graph);

/// A workgroup holds all of a step's channels, and a column of the weights for each. So a very wide
/// convolution that only convolutions read becomes several steps, each with some of its outputs.
Graph cut_wide_layers(Graph graph, int most_inputs);

/// Appends two steps: the filter, and the Blend of its result with the last step's.
Graph skip_calm_areas(Graph graph, const Skipping& skipping);

} // namespace upshade
