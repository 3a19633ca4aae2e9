#pragma once

// Every decision about a shader, as plain data.
//
// A pass runs consecutive steps. Each workgroup holds a tile of pixels in shared memory, and every
// convolution computes all of `computed`, keeps its sums in registers across a barrier, and writes
// them over whatever is no longer needed. Wrong values creep in from the tile's edge by each
// convolution's radius, so the pass keeps only what lies `margin` further in:
//
//     | apron | margin | kept | margin | apron |
//             |------ computed --------|
//
// Pixel (x, y) starts at cell x * pitch + y * stride. Neighbouring lanes, and the rows of a matrix,
// are neighbours in x, and the pitch is odd, so they fall into different memory banks.

#include "base/progress.h"
#include "network/network.h"
#include "plan/options.h"
#include "plan/program.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace upshade {

struct Size {
    int width = 0;
    int height = 0;

    int area() const { return width * height; }
    Size grown(int by) const { return {width + 2 * by, height + 2 * by}; }
};

enum class Kernel {
    /// Elementwise work, a pixel a thread.
    formula,
    /// A convolution of the picture itself, a pixel a thread, with its weights in the text. It
    /// covers the apron too, so it adds no margin.
    stem,
    /// A column of pixels a thread, unrolled, with the weights in the text.
    literal,
    /// The same as a loop, with the weights passing through shared memory.
    looped,
    /// Rows of pixels a subgroup, on matrix units.
    matrix
};

std::string_view to_string(Kernel kernel);

/// Input channels that one loop walks. A turn of the loop is one unit (a cell, or a matrix's K
/// channels) under one column of the kernel: turn = unit * kernel + column.
struct Run {
    StepId input = 0;
    int first_cell = 0;
    int units = 0;
    int unit_channels = 0;
    /// In the convolution's own numbering. Channels from `end_channel` on are padding.
    int first_channel = 0;
    int end_channel = 0;
    /// Cells of weights for one turn, and the turns that shared memory holds at a time.
    int turn_cells = 0;
    int staged_turns = 0;
    /// Where its weights start: a cell of the table, or a row of a lane table.
    int weights_at = 0;
};

/// One step within a pass. A convolution is shared among teams that each span the tile's width:
/// team = group * bands + band computes `rows` rows of `group_channels` channels.
struct Task {
    StepId step = 0;
    Kernel kernel = Kernel::formula;
    /// Results of earlier passes that are copied into the tile first.
    std::vector<StepId> fills;
    /// Its inputs are too large for a tile and are read from their textures.
    bool untiled = false;
    int rows = 1;
    int bands = 1;
    int groups = 1;
    int group_channels = 0;
    /// Sums are gathered in fp32, although the products are halves.
    bool float_sums = false;
    /// The weights are this many times too large, and the sums are scaled back.
    float weight_gain = 1;
    /// Matrix kernel: weights come from a lane table, not through shared memory.
    bool from_lanes = false;
    std::vector<Run> runs;
    /// The cell of the pass's constants where its per-channel vectors start.
    int constants_at = 0;
};

/// A feature map in the tile.
struct Resident {
    /// Its first cell within a pixel.
    int slot = 0;
    /// How far around the kept pixels it is needed.
    int reach = 0;
    /// The step that makes it, or that it is filled for.
    StepId since = 0;
};

/// A feature map between passes: planes of 8 bytes a pixel in its pass's output.
struct Stored {
    int pass = 0;
    int first_plane = 0;
    int planes = 0;
};

struct Pass {
    std::vector<Task> tasks;
    std::map<StepId, Resident> residents;
    /// The earlier passes whose output it reads.
    std::vector<int> reads;

    Size computed;
    int margin = 0;
    int apron = 0;
    int threads = 0;

    /// Shared memory holds the tile, then the constants, then staged weights. A stem's input lies
    /// in an array of its own.
    int stride = 0;
    int constant_cells = 0;
    int staging_cells = 0;
    int source_words = 0;
    /// The table's cell that holds the first constant.
    int constants_from = 0;

    /// Its output: `planes` pictures, laid out in a grid where they share one texture.
    int planes = 0;
    Size grid;
    /// WebGPU: the buffer that it writes, which later passes reuse.
    int buffer = 0;

    /// The cost model's estimate, in clock cycles of one GPU core for a pixel.
    double work_cost = 0;
    double traffic_cost = 0;
    /// Why the next step is not fused into it.
    std::string boundary;

    /// Whether `input` is in the tile when `step` runs.
    bool holds(StepId input, StepId step) const {
        return residents.contains(input) && residents.at(input).since <= step;
    }
    double cost() const { return work_cost + traffic_cost; }
    Size kept() const { return computed.grown(-margin); }
    int pitch() const { return computed.grown(apron).height * stride | 1; }
    int tile_cells() const { return computed.grown(apron).width * pitch(); }
    int shared_cells() const { return tile_cells() + constant_cells + staging_cells; }
    int shared_bytes() const { return shared_cells() * cell_bytes + source_words * 4; }
};

/// Matrices of halves that a small first pass saves lane by lane, so that later passes fill their
/// matrices from a texture without knowing which lane holds which element.
struct LaneTable {
    int first_cell = 0;
    int matrices = 0;

    /// Matrices lie one below the other, this many to a column of the texture.
    static constexpr int rows = 4096;
};

struct Plan {
    Target target = Target::mpv;
    Math math = Math::fp16;
    /// Matrix modes: the shape for int8 or, in `matrix`, for halves.
    MatrixShape shape;
    int subgroup = 0;
    int shared_limit = 0;
    Tuning tuning;

    Colour colour = Colour::luma;
    Head head;
    Program program;
    std::optional<Int8Report> int8;
    /// Long sums of halves are gathered in fp32.
    bool float_sums = false;

    std::vector<Pass> passes;
    std::map<StepId, Stored> stored;
    /// Weights and constants that are not in the text: floats and halves, then int8.
    std::vector<Cell> table;
    int first_int8_cell = 0;
    LaneTable lanes;
    /// mpv: set if the textures would be too large for 4K video. Larger sources skip the shader.
    std::optional<Size> largest_source;
    /// WebGPU: the planes of each buffer.
    std::vector<int> buffers;

    /// The shape of a convolution whose input has this form.
    MatrixShape shape_for(Form form) const {
        return form == Form::int8 ? shape : half_shape(shape);
    }
    /// The cells that a step's result takes in a tile. Matrices need whole blocks.
    int cells_of(StepId step) const;
    int planes_of(StepId step) const;
    /// The arithmetic that a step runs in: int8, fp16 or fp32.
    std::string_view arithmetic_of(StepId step) const;
    /// Bytes of video memory that intermediates take for each input pixel.
    int intermediate_bytes() const;
};

/// Throws an Error with the reason if the network does not fit the target.
Plan make_plan(const Network& network, Target target, const PlanOptions& options,
               const Progress& progress = ignore_progress);

} // namespace upshade
