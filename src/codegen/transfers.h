#pragma once

// What tiles and streams both do around their kernels: moving data in and out of shared memory.

#include "codegen/writer.h"

namespace upshade::codegen {

/// Copies the pass's constants from the weight table.
void load_constants(PassWriter& writer);

/// Of a feature map's cells, those that one thread moves: all, or part `index` of `count`.
struct CellShare {
    int count = 1;
    Expr index = 0;
};

/// A stream's load may come in two halves, between which a thread holds its cells.
enum class LoadHalf { whole, fetch, store };

void declare_fetched(PassWriter& writer, NodeId id, int parts);
/// Copies the result of an earlier pass into shared memory.
void load_map(PassWriter& writer, NodeId id, const CellShare& share = {},
              LoadHalf half = LoadHalf::whole);

/// Copies a result out of shared memory, for later passes.
void store_map(PassWriter& writer, NodeId id, const CellShare& share = {});
void store_pixel(PassWriter& writer, NodeId id, const Pixel& pixel, const CellShare& share);

/// Declares whether this pass or an earlier one ran with other subgroups than were planned, which
/// makes its results wrong.
Expr declare_invalid(PassWriter& writer);
/// Tells later passes so.
void mark_invalid(Code& code);

/// For a step's heading.
std::string describe_step(const Problem& problem, NodeId id);

} // namespace upshade::codegen
