#pragma once

#include "compile/compile.h"
#include "gpu/gpu.h"
#include "support/testing.h"

namespace upshade::test {

/// Null without a Vulkan device.
Gpu* gpu();

bool can_run(Math math);

/// Options that suit the device. Fragment shaders have no tiles, and get no tuning of them.
CompileOptions options_for(Math math, Tuning tuning = {});

/// As options_for, with few matrices to a subgroup, since lavapipe takes seconds to compile each
/// row of them. Trained models are tested with the planner's own choice.
CompileOptions with_few_matrices(Math math, Tuning tuning = {});

/// Compiles and runs the network, and holds it against the CPU at sizes from 1x1 to around
/// multiples of each pass's tile. int8 is held against the CPU's int8, so the bar stays high
/// however badly a random network quantises. A shader that skips calm areas is held against the
/// CPU's blend in the same way.
void check_against_cpu(const Network& network, CompileOptions options);

} // namespace upshade::test

#define NEEDS_MODE(math) NEEDS(upshade::test::can_run(math), "a Vulkan device for this mode")
