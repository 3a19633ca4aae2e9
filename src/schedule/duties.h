#pragma once

// What tiled and streamed passes both do around their kernels.

#include "schedule/plan.h"

namespace upshade {

/// Copies the pass's constants from the table into shared memory.
void load_constants(TileWriter& writer, int first_cell);
/// A strip's fill may come in two halves, between which a thread holds its cells.
enum class Fill { whole, fetch, store };
void declare_fetched(TileWriter& writer, StepId id, int parts);
/// Copies the result of an earlier pass into shared memory, or this one's out of it. With several
/// `parts` of whole cells, a thread copies only number `part`.
void fill(TileWriter& writer, StepId id, int parts = 1, Fill what = Fill::whole);
void save(TileWriter& writer, StepId id, int parts = 1);
/// For a strip: at the second row of a pair, or at the last, it saves the pair's rows from `top`
/// on.
void save_pair(TileWriter& writer, StepId id, int parts);

/// Declares whether this pass or an earlier one had other subgroups than were planned.
void declare_spoilt(Code& code, const Plan& plan, int index);

/// For a heading.
std::string describe(const Problem& problem, StepId id);

} // namespace upshade
