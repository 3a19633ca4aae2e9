#pragma once

// What the kernels share while they write one pass. In the text, `origin` is the first pixel that
// the workgroup keeps, an `offset` counts from there, and a `pixel` counts from the picture's
// corner.

#include "emit/code.h"
#include "plan/plan.h"

#include <functional>
#include <string>
#include <vector>

namespace upshade {

struct PassWriter {
    /// How neighbouring threads lie. Textures are quickest in squares of 2x2.
    enum class Order { rows, squares };

    const Plan& plan;
    const Pass& pass;
    Code code{plan.target};

    const Step& step(const Task& task) const { return plan.program[task.step]; }
    int slot(StepId id) const { return pass.residents.at(id).slot; }
    int first_staging_cell() const { return pass.tile_cells() + pass.constant_cells; }
    bool halves() const { return plan.math != Math::fp32; }

    /// Shares out the items 0 to `count` - 1 among the threads, as `i`.
    void each_item(int count, const Code::Body& body);
    /// Shares out the kept pixels and `reach` more around them, as `offset` and `pixel`.
    void each_pixel(int reach, Order order, const Code::Body& body);
    /// The same, for loads: spare threads repeat the last pixel, so no load waits on a branch.
    void each_pixel_unguarded(int reach, Order order, const Code::Body& body);

    /// Cell number `cell` of the picture or of an earlier pass's result, at a pixel inside the
    /// picture. It holds `planes` planes; the rest is zero.
    std::string outside_cell(StepId id, std::string_view cell, int planes,
                             std::string_view pixel) const;
    std::string outside_cell(StepId id, int cell, std::string_view pixel) const;
    /// The cell that zero padding stands for.
    std::string zero_cell(StepId id, int cell) const;

    /// Packs quads of any float type into the cells from `address` on. Missing quads are zero.
    void store_quads(Form form, std::string_view address, int cells,
                     const std::vector<std::string>& quads);

    /// The loop over a run's turns, as `turn`, with that turn's weights in shared memory from cell
    /// `weights` on. Only threads for which `working` holds run the body. It ends in a barrier.
    void staged_loop(const Task& task, const Run& run, std::string_view working,
                     const Code::Body& body);
};

/// The nearest pixel inside the picture.
std::string clamped(std::string_view pixel);

/// A comment on the body of a loop over turns.
std::string describe_turn(const Run& run);

std::string cell_literal(const Cell& cell);

/// Quad number `quad` of a cell of halves.
std::string widened(std::string_view cell, int quad);

} // namespace upshade
