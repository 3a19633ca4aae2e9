#pragma once

// A kernel is one way to compute a step. Its file holds what it offers, what that costs, how it
// packs its weights and the code that reads them. list.cpp names them all.

#include "machine/machine.h"
#include "numerics/program.h"

#include <memory>
#include <span>

namespace upshade {

/// What is to be computed, and on what. It outlives the tasks that are made for it.
struct Problem {
    Program program;
    Machine machine;

    /// The cells that a step's result takes in a tile. Matrices need whole blocks.
    int cells_of(StepId step) const;
    /// The arithmetic that a step runs in: int8, fp16 or fp32.
    std::string_view arithmetic_of(StepId step) const;
};

/// Where a kernel finds its inputs, which is all that the layout of a pass has to know of it.
enum class Access {
    /// It loads the picture by itself, as the first step of a pass, and spoils no border.
    picture,
    /// At its own pixel, wherever they lie.
    pixel,
    /// In the tile, around its pixel.
    tile,
    /// In the textures of earlier passes, around its pixel. It is alone in its pass.
    textures
};

struct Workgroup {
    Size computed;
    int threads = 0;
};

struct TaskCost {
    /// For each pixel that it computes.
    double cycles = 0;
    int registers = 32;
    /// Unrolled code overflows the instruction caches: each of the pass's `instructions` adds
    /// `fetch_cycles` a pixel.
    double instructions = 0;
    double fetch_cycles = 0;
    /// Matrix products with fp16 sums are so quick that waiting decides their time.
    bool half_matrices = false;
    bool staged_matrices = false;
    int half_literals = 0;
};

/// What a task puts into the table.
struct Packed {
    /// In the table's order. Matrices that pass through the lane table, and bytes, lie apart.
    enum class Part { floats, lanes, bytes };

    /// Copied into shared memory when the pass starts.
    std::vector<Cell> constants;
    std::vector<Cell> weights;
    Part part = Part::floats;
};

/// Where a task finds what it packed.
struct Placement {
    /// Among its pass's constants.
    int constants = 0;
    /// A cell of the table, or of the lane table's part of it.
    int weights = 0;
};

struct Kernel;
struct TileWriter;

struct Request {
    const Problem& problem;
    const Kernel& kernel;
    StepId step;
    Workgroup workgroup;
    /// --tune names this kernel, so it offers even what it expects to be slow.
    bool forced;
};

/// A kernel fitted to one step and one workgroup. It never changes.
class Task {
public:
    explicit Task(const Request& request);
    virtual ~Task() = default;

    virtual TaskCost cost(const GpuProfile& gpu) const = 0;
    /// Leaves the result in the tile. It opens with the barrier that makes earlier writes visible,
    /// and never closes with one.
    virtual void write(TileWriter& writer, Placement placement) const = 0;
    virtual Packed pack() const { return {}; }

    /// Shared memory that it needs beside the tile: for constants, for weights on their way, and
    /// for the picture around a region of results.
    virtual int constant_cells() const { return 0; }
    virtual int staging_cells() const { return 0; }
    virtual int source_words(Size /*region*/) const { return 0; }

    /// Of pixels, for one thread or subgroup. Zero if it does not divide its work that way.
    virtual int rows() const { return 0; }
    /// For `inspect`.
    virtual std::string describe() const;

    const Problem& problem;
    const Machine& machine;
    const Kernel& kernel;
    const StepId id;
    const Step& step;
    const Workgroup workgroup;
};

using Tasks = std::vector<std::shared_ptr<const Task>>;

struct Kernel {
    std::string_view name;
    Access access;
    bool (*takes)(const Machine& machine, const Step& step);
    /// Each way in which the workgroup could compute a step that the kernel takes.
    Tasks (*offer)(const Request& request);
};

/// Of equally cheap kernels, the earlier is chosen.
std::span<const Kernel* const> kernels();

} // namespace upshade
