#pragma once

// What the kernels share that split a convolution among threads or subgroups, and loop over its
// inputs.

#include "kernels/packer.h"
#include "kernels/tile_writer.h"
#include "numerics/winograd.h"

namespace upshade {

/// How a workgroup shares out a convolution. The computed pixels are cut into parts, the output
/// channels into groups, and each part and group has a team of threads: team = group * parts +
/// part. A part of a tile is some of its rows.
struct Split {
    int rows = 1;
    int parts = 1;
    int groups = 1;
    int group_channels = 0;
    int team_threads = 0;

    int teams() const { return parts * groups; }
    int channels() const { return groups * group_channels; }
};

/// One for each number of groups that are whole blocks of channels.
std::vector<Split> splits(const Request& request, int team_threads, int block);

/// A loop over some of one input's channels. A turn takes `depth` of them under one column of the
/// window, and the columns go round first.
struct Loop {
    StepId input = 0;
    int first_cell = 0;
    int turns = 0;
    int depth = 0;
    /// In the convolution's own numbering. Channels from `end_channel` on are padding.
    int first_channel = 0;
    int end_channel = 0;
    /// As in Convolution::signs.
    int sign = 0;
    /// If there are any, they stand in for the rows of the window.
    const WinogradTerms* terms = nullptr;
};

class ConvolutionTask : public Task {
public:
    int constant_cells() const override;
    int rows() const override { return split.rows; }
    std::string describe() const override;

protected:
    /// `depth` channels a turn. With `shorter_end`, the last few of an input get a loop of their
    /// own.
    ConvolutionTask(const Request& request, Split how, int depth, bool shorter_end);

    virtual std::string describe_teams() const;

    /// The rows of weights in a turn.
    int weight_rows() const { return work.winograd ? 2 : window; }
    /// Zero for padding. `input` counts within the turn.
    float weight(const Loop& loop, int turn, int row, int input, int output) const;
    /// The output channel that is computed in this position.
    virtual int channel_at(int position) const { return position; }
    /// Idle threads leave their cycles to other workgroups, but keep their registers.
    double idle_factor() const;

    virtual Number constant_number() const { return Number::single; }
    /// The cells that the constants of this many channels take.
    int cells_for(int channels) const {
        return channels * static_cast<int>(constant_number()) / cell_bytes;
    }
    /// Each of the convolution's channel vectors in turn.
    std::vector<Cell> pack_constants() const;
    /// The cell of shared memory where one of them starts.
    int constant_at(const Tile& tile, Placement placement, int vector) const;
    /// Which of them this is.
    int vector_index(const std::vector<float>& values) const;

    /// Weights lie in the table loop by loop and turn by turn, this many cells a turn.
    virtual int turn_cells(const Loop& loop) const = 0;
    int staged_cells() const;
    /// One of the loops over its turns, as `turn`, with that turn's weights in shared memory from
    /// cell `weights` on. Only threads for which `working` holds run the body. It ends in a
    /// barrier.
    void staged_loop(TileWriter& writer, Placement placement, const Loop& loop,
                     std::string_view working, const Code::Body& body) const;

    /// A variable for one row and one part of its channels.
    static std::string name(std::string_view stem, int row, int part) {
        return fmt::format("{}{}_{}", stem, row, part);
    }
    static void describe_turn(Code& code, const Loop& loop);

    const Convolution& work;
    const int window;
    const Split split;
    const Number number;
    std::vector<Loop> loops;

private:
    int staged_turns(const Loop& loop) const;
};

} // namespace upshade
