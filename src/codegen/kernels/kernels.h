#pragma once

// The code of each kernel but the stream's.

#include "codegen/writer.h"

namespace upshade::codegen {

/// Leaves the result in shared memory. It opens with the barrier that makes earlier writes visible,
/// and never closes with one.
void write_task(PassWriter& writer, const Task& task);

void write_stem(PassWriter& writer, const Task& task);
/// The two halves of that in a tile: loading the picture, and declaring one pixel's results.
void stage_for_stem(PassWriter& writer, const Task& task);
std::vector<Expr> staged_stem_results(PassWriter& writer, const Task& task, const Pixel& pixel);

void write_formula_task(PassWriter& writer, const Task& task);
void write_blend(PassWriter& writer, const Task& task);
void write_gather(PassWriter& writer, const Task& task);
void write_grouped(PassWriter& writer, const Task& task);
void write_literal(PassWriter& writer, const Task& task);
void write_looped(PassWriter& writer, const Task& task);
void write_matrix(PassWriter& writer, const Task& task);

} // namespace upshade::codegen
