#pragma once

#include "kernels/stream.h"
#include "schedule/pass.h"

namespace upshade {

/// For each kind, the most that a team holds. Teams of different steps share those variables, since
/// a compiler would otherwise give every subgroup registers for all of them.
std::vector<HeldMatrices> held_matrices(const Problem& problem, const StreamPass& pass,
                                        HeldMatrices (*of_task)(const Problem&, const Task&));

/// Those of a thread that hold matrices from tick to tick.
int held_registers(const Problem& problem, const StreamPass& pass);

/// How many of its workgroups one core holds.
int resident_streams(const Problem& problem, const StreamPass& pass, const GpuProfile& gpu);

/// The runs of neighbouring convolutions that are so alike that they share their text.
int count_branches(const Problem& problem, const StreamPass& pass);

Cost stream_cost(const Problem& problem, const StreamPass& pass, const GpuProfile& gpu);

} // namespace upshade
