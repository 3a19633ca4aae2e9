#pragma once

// A kernel is one way to compute a step, and a task is a kernel fitted to one step and one
// workgroup. A task holds every decision that its code in codegen/ needs.

#include "kernels/problem.h"
#include "numerics/winograd.h"

#include <algorithm>

namespace upshade {

/// Of equally cheap kernels, the earlier is chosen.
enum class Kernel {
    stem,
    formula,
    blend,
    gather,
    grouped,
    grouped_direct,
    literal,
    looped,
    direct,
    matrix,
    stream
};

struct Workgroup {
    Size computed;
    int threads = 0;
};

/// How a workgroup shares out a convolution. The computed pixels are cut into parts, the output
/// channels into groups, and each part and group has a team of threads: team = group * parts +
/// part. A part of a tile is some of its rows.
struct Split {
    /// Of a part. Zero where the work is not divided by rows.
    int rows = 0;
    int parts = 1;
    int groups = 1;
    int group_channels = 0;
    int team_threads = 0;

    int teams() const { return parts * groups; }
    int channels() const { return groups * group_channels; }
};

/// A loop over some of one input's channels. An iteration takes `depth` of them under one column
/// of the window, and the columns go round first.
struct Loop {
    NodeId input = 0;
    int first_cell = 0;
    int iterations = 0;
    int depth = 0;
    /// In the convolution's own numbering. Channels from `end_channel` on are padding.
    int first_channel = 0;
    int end_channel = 0;
    /// As in Conv::signs.
    int sign = 0;
    /// If there are any, they stand in for the rows of the window.
    const WinogradTerms* terms = nullptr;
    /// Where weights pass through shared memory: the cells of one iteration, and the iterations
    /// that are staged at a time.
    int weight_cells = 0;
    int staged_iterations = 0;
};

/// What the portable kernels decide.
struct ColumnChoices {
    /// A product is slow if it has to swap a pair of halves, so they are swapped as they are
    /// loaded.
    bool swaps_when_loading = false;
    /// Where registers are scarce, only four inputs are unpacked at a time.
    bool unpacks_singly = false;
    /// As GpuProfile::needs_short_blocks.
    bool short_blocks = false;
    /// Literal weights, and so the sums, are this many times too large.
    float gain = 1;
    /// Of the 4x4 blocks of literal weights, the share that is not all zero.
    double filled_share = 1;
};

/// What the kernels for matrix units decide.
struct MatrixChoices {
    MatrixShape shape;
    /// The sums are in fp32 or in integers.
    bool wide_sums = false;
    /// The GPU has no matrix of half results. A subgroup lays its results out as floats, where the
    /// weights were staged, and its lanes then pack the cells.
    bool repacks = false;
    /// The weights come from the lane table, and not through shared memory.
    bool lane_table = false;
    /// Matrices of sums side by side: for a team's channels, and for its pixels.
    int across = 0;
    int columns = 1;
    /// Of K channels.
    int depth_bytes = 0;
};

/// Where a task finds what it packed.
struct TableOffsets {
    /// Among its pass's constants.
    int constants = 0;
    /// A cell of the table, or of the lane table's part of it.
    int weights = 0;
    /// The cell where its border terms start.
    int border_terms = 0;
};

struct Task {
    Kernel kernel = Kernel::formula;
    NodeId step = 0;
    /// The rest is for convolutions other than the stem.
    int window = 1;
    Split split;
    std::vector<Loop> loops;
    /// Biases and other values for each channel.
    Number constants = Number::single;
    /// Shared memory that it needs beside the feature maps.
    int constant_cells = 0;
    int staging_cells = 0;
    /// The next weights are on their way to shared memory while these are used.
    bool prefetches = false;
    ColumnChoices columns;
    MatrixChoices matrices;
    TableOffsets offsets;

    /// The cells that the constants of this many channels take.
    int cells_for(int channels) const { return channels / channels_per_cell(constants); }
    int iterations() const;
    /// Of results, with those that only fill a group up.
    int quads(const Conv& conv) const { return quads_of(std::max(conv.outputs, split.channels())); }
};

} // namespace upshade
