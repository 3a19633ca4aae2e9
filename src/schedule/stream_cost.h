#pragma once

#include "schedule/pass.h"

namespace upshade {

/// Those of a thread that hold matrices from tick to tick.
int held_registers(const Pass& pass);

/// How many of a streamed pass's workgroups one core holds.
int resident_streams(const Pass& pass, const GpuProfile& gpu);

/// The runs of neighbouring convolutions that are so alike that they share their text.
int count_roles(const Pass& pass);
Cost stream_cost(const Pass& pass, const GpuProfile& gpu);

} // namespace upshade
