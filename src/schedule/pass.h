#pragma once

// A pass is consecutive steps that one dispatch runs. It has one of three schedules, which
// docs/architecture.md draws.

#include "graph/detail.h"
#include "machine/tuning.h"
#include "schedule/layout.h"

#include <algorithm>

namespace upshade {

/// In cycles of one GPU core for a pixel.
struct Cost {
    double work = 0;
    double traffic = 0;

    /// Those two are for a frame that is all detail. Where calm areas are skipped, they hold for
    /// this share of a typical frame, and the rest costs `calm`.
    double busy_share = 1;
    double calm = 0;

    double total() const { return work + traffic; }
    double typical() const { return busy_share * total() + (1 - busy_share) * calm; }
    /// What the planner lessens. The worst frame counts too, since it decides what a GPU can play.
    double weighted() const { return (total() + typical()) / 2; }
};

/// A workgroup's shared memory: the feature maps column by column, then constants, then weights on
/// their way. The picture has an array of its own.
struct SharedMemory {
    int columns = 0;
    /// The cells from one column to the next.
    int pitch = 0;
    int constant_cells = 0;
    int staging_cells = 0;
    int source_words = 0;

    /// An odd pitch puts neighbours in x, as lanes and a matrix's rows are, into different banks.
    static SharedMemory holding(Size pixels, int stride) {
        return {pixels.width, pixels.height * stride | 1};
    }
    int first_constant() const { return columns * pitch; }
    int first_staging_cell() const { return first_constant() + constant_cells; }
    int cells() const { return first_staging_cell() + staging_cells; }
    int bytes() const { return cells() * cell_bytes + source_words * 4; }
};

/// What tiles and streams have in common.
struct ComputePass {
    Layout layout;
    /// One for each step.
    std::vector<Task> tasks;
    int threads = 0;
    SharedMemory memory;
    /// In the weight table.
    int first_constant = 0;

    const Task& task_of(NodeId step) const { return tasks.at(step - layout.first()); }
};

/// Every convolution computes the same rectangle, keeps its sums in registers across a barrier, and
/// writes them over whatever is no longer needed. Stale values creep in from the edge by each
/// convolution's radius, so the pass keeps only the middle.
struct TilePass : ComputePass {
    Size computed;

    /// The kept pixels and a halo around them.
    Size region(int halo) const { return computed.grown(halo - layout.computed_halo); }
    Size kept() const { return region(0); }
};

/// The latest rows of a feature map in a stream.
struct Ring {
    int rows = 0;
    /// The ticks by which it trails the top of the stream.
    int lag = 0;
};

/// Work of a stream that is done a pixel a thread, and keeps nothing from tick to tick.
struct PixelJob {
    enum class Kind { load, compute, store, output };

    Kind kind = Kind::compute;
    /// The feature map that it makes or takes.
    NodeId step = 0;
    int first_subgroup = 0;
    int subgroups = 0;
    /// Threads for each pixel, among which a load or a store divides the cells.
    int parts = 1;
    /// A load whose subgroups are teams too: they multiply while the textures answer.
    bool prefetches = false;
};

/// A workgroup walks down a strip of the picture, one row a tick, and all its steps work at once.
/// The teams of its convolutions follow each other from subgroup 0 on.
struct StreamPass : ComputePass {
    /// With every value given.
    StreamShape shape;
    std::map<NodeId, Ring> rings;
    std::vector<PixelJob> jobs;
    /// One workgroup is started for this many rows of a strip. No more than `most_workgroups` of
    /// them share out the picture.
    int rows = 0;
    int most_workgroups = 0;
    /// The shares get ever smaller, so that any number of cores finish together.
    bool tapers = false;
    /// A sector of a texture spans two rows, and is slow to write by halves.
    bool stores_pairs = false;

    /// Of the kept pixels and a halo on either side.
    int width(int halo = 0) const {
        return shape.width.value() + 2 * (halo - layout.computed_halo);
    }
    std::vector<const Task*> convolutions() const;
    int teams() const;
};

/// For hosts without compute shaders. A fragment makes one texel, so a pass makes one feature map,
/// with its planes side by side: neighbours then take the same branch, and a later pass binds one
/// texture for the whole map.
struct FragmentPass {
    enum class Job {
        /// Copies the picture, upright and in the network's colours. Hosts keep it rotated, padded
        /// or in textures of other kinds, and no later pass has to know.
        picture,
        /// Extends and unshuffles that copy.
        input,
        /// One step, or a convolution and the formula that alone reads it.
        steps,
        output
    };

    Job job = Job::steps;
    /// If its convolution's weights are in the table, the vector at which they start.
    std::optional<int> first_quad;
    /// The same for its border terms.
    int border_terms = 0;
};

/// Where calm areas are skipped, two small passes come before the network's. The first finds the
/// network's share of each pixel. The second flags the tiles in which later passes have work.
struct DetailPass {
    /// A texel of shares holds so many pixels a side.
    static constexpr int share_side = 4;
    /// Its detail depends on the contrasts in a square of so many texels a side.
    static constexpr int texels_seen = 1 + divide_up(2 * detail_radius, share_side);

    /// How some later passes cut the picture, and the longest of their reaches.
    struct Tiling {
        Size tile;
        int reach = 0;
    };

    /// None for the shares. The flags of a row of tiles lie in one row for each tiling.
    std::vector<Tiling> tilings;
    /// There is a texel for so many pixels, in each tiling.
    Size pixels;
    /// A workgroup writes the texels for so many of those.
    Size workgroup;
    int threads = 0;
    int shared_bytes = 0;
    /// For the flags: the texels of a row of shares that a thread asks for at a time.
    int fetches = 0;

    int rows_each() const { return std::max(static_cast<int>(tilings.size()), 1); }
};

struct Pass {
    std::variant<TilePass, StreamPass, FragmentPass, DetailPass> schedule;
    std::vector<NodeId> steps;
    /// The last pass does.
    bool writes_output = false;
    /// A fragment pass has no estimate.
    Cost cost;
    /// Why the next pass is not part of it.
    std::string ends_because;

    /// If it leaves calm tiles out, which of the tilings has their flags.
    std::optional<int> tiling;
    /// A tile then runs if the network has a share of a pixel within this distance.
    int reach = 0;

    /// Where that is not the size of the layers' input.
    std::optional<Extent> size;
    /// The earlier passes whose results it reads.
    std::vector<int> reads;
    /// Its own result: a texture with its planes in this grid, or a buffer that later passes reuse.
    /// Where they reuse textures, `buffer` is the first pass that writes this one.
    Size grid;
    int buffer = 0;

    const TilePass* tile() const { return std::get_if<TilePass>(&schedule); }
    const StreamPass* stream() const { return std::get_if<StreamPass>(&schedule); }
    const FragmentPass* fragment() const { return std::get_if<FragmentPass>(&schedule); }
    const DetailPass* detail() const { return std::get_if<DetailPass>(&schedule); }
    /// Null for the last two.
    const ComputePass* compute() const;
    ComputePass* compute();
    /// The pixels for which one workgroup is started.
    Size block() const;
    int threads() const {
        return compute() ? compute()->threads : detail() ? detail()->threads : 1;
    }
    /// Of a result that is no fragment pass's.
    int planes() const { return compute() ? compute()->layout.planes : 1; }
};

double total_cost(std::span<const Pass> passes);

/// What a compute pass would cost on another GPU.
Cost cost_on(const GpuProfile& gpu, const Problem& problem, const Pass& pass);

/// How many workgroups one core holds, with this many registers a thread.
int resident_workgroups(const GpuProfile& gpu, const ComputePass& pass, int registers,
                        int reserved_bytes = 0);
/// Whether a driver's quirk keeps that to two.
bool allows_only_two(const GpuProfile& gpu, const ComputePass& pass);

} // namespace upshade
