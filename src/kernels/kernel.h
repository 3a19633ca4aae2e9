#pragma once

// What the planner asks of a kernel. Each has a file here, and kernel.cpp names them all.

#include "kernels/task.h"

namespace upshade {

/// Where a kernel finds its inputs, which is all that the layout of a pass has to know of it.
enum class Access {
    /// It loads the picture by itself, and needs no halo.
    picture,
    /// At its own pixel, wherever they lie, or anywhere in the result of an earlier pass.
    pixel,
    /// In shared memory, around its pixel.
    shared,
    /// In the textures of earlier passes, around its pixel. It is alone in its pass.
    textures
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

struct PackedWeights {
    /// In the table's order. Matrices that pass through the lane table, and bytes, lie apart.
    enum class Part { floats, lanes, bytes };

    /// Copied into shared memory when the pass starts.
    std::vector<Cell> constants;
    std::vector<Cell> weights;
    Part part = Part::floats;
};

struct Request {
    const Problem& problem;
    Kernel kernel;
    NodeId step;
    Workgroup workgroup;
    /// --tune names this kernel, so it gives even the tasks that it expects to be slow.
    bool forced = false;
};

struct KernelRules {
    std::string_view name;
    Access access;
    bool (*takes)(const Machine& machine, const Node& step);
    /// Each way in which the workgroup could compute a step that the kernel takes.
    std::vector<Task> (*candidates)(const Request& request);
    TaskCost (*cost)(const Problem& problem, const Task& task, int threads, const GpuProfile& gpu);
    /// Null if all its numbers are in the text.
    PackedWeights (*pack)(const Problem& problem, const Task& task) = nullptr;
};

/// Those that a tile chooses from.
inline constexpr std::array tile_kernels{
    Kernel::stem,           Kernel::formula, Kernel::blend,  Kernel::gather, Kernel::grouped,
    Kernel::grouped_direct, Kernel::literal, Kernel::looped, Kernel::direct, Kernel::matrix};

const KernelRules& rules_of(Kernel kernel);

/// `threads` are the workgroup's.
TaskCost cost_of(const Problem& problem, const Task& task, int threads, const GpuProfile& gpu);
PackedWeights pack(const Problem& problem, const Task& task);
/// For `inspect`.
std::string describe(const Problem& problem, const Task& task);

} // namespace upshade
