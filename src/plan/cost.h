#pragma once

// The cost model. Its unit is a clock cycle of one GPU core (an SM or a CU).

#include "plan/plan.h"
#include "plan/tasks.h"

#include <span>

namespace upshade {

/// Beyond this a thread's sums spill to memory.
constexpr int most_registers = 200;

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
};

TaskCost task_cost(const Plan& plan, const Task& task, Workgroup workgroup);

/// Fills in the pass's work_cost and traffic_cost.
void estimate(const Plan& plan, Pass& pass, std::span<const TaskCost> costs);

} // namespace upshade
