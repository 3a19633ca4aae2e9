#pragma once

// The parts of a pass's body. Each leaves its result in the tile. A part opens with the barrier
// that makes earlier writes visible, and never closes with one.

#include "emit/pass_writer.h"

namespace upshade {

void write_stem(PassWriter& writer, const Task& task);
/// The literal and the looped kernel.
void write_columns(PassWriter& writer, const Task& task);
void write_matrices(PassWriter& writer, const Task& task);
void write_formula(PassWriter& writer, const Task& task);
/// Pixel shuffle, base and clamp, from the tile to the picture.
void write_head(PassWriter& writer);

/// The size of an element of the tile: a cell, unless a matrix row is shorter.
int tile_unit_bytes(const Plan& plan);

} // namespace upshade
