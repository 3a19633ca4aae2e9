#pragma once

// What the schedule hands a kernel to load and store with. In the text, `origin` is the first pixel
// that the workgroup keeps, an `offset` counts from there, and a `pixel` counts from the corner of
// the network's input, which has `size`. That is the picture, unless the Intake rearranges it.
// In a strip, `origin` is in the row that the step computes in this tick.

#include "emit/code.h"
#include "kernels/tile.h"

namespace upshade {

struct TileWriter {
    /// How neighbouring threads lie. Textures are quickest in squares of 2x2.
    enum class Order { rows, squares };

    const Problem& problem;
    const Tile& tile;
    const Residents& residents;
    const std::map<StepId, Stored>& stored;
    Code& code;

    int slot(StepId id) const { return residents.at(id).slot; }
    int halo(StepId id) const { return residents.at(id).halo; }
    /// The address of one of a feature map's cells at `offset`.
    std::string address(StepId id, int cell = 0) const;
    /// Where a row of a feature map lies in a strip's pixel, counted from the map's slot.
    std::string ring_place(StepId id, std::string_view row) const;
    /// Makes earlier writes visible. A strip needs none, as it reads only those of earlier ticks.
    void barrier();

    /// Shares out the items 0 to `count` - 1 among the threads, as `i`.
    void each_item(int count, const Code::Body& body);
    /// Shares out the kept pixels and a halo around them, as `offset` and `pixel`.
    void each_pixel(int halo, Order order, const Code::Body& body);
    /// The same, for loads: spare threads repeat the last pixel, so no load waits on a branch.
    void each_pixel_unguarded(int halo, Order order, const Code::Body& body);

    /// Declares what the picture, and the Intake's view of it, are read with.
    void use_source();
    /// All colours of a pixel inside a network's input that is not unshuffled.
    std::string input_pixel(std::string_view pixel);

    /// Cell number `cell` of the picture or of an earlier pass's result, at a pixel inside the
    /// picture. It holds `planes` planes; the rest is zero.
    std::string outside_cell(StepId id, std::string_view cell, int planes, std::string_view pixel);
    std::string outside_cell(StepId id, int cell, std::string_view pixel);
    /// The cell that zero padding stands for.
    std::string zero_cell(StepId id, int cell) const;

    /// Packs quads of any float type into the cells from `first` on. Missing quads are zero.
    void store_quads(Form form, std::string_view first, int cells,
                     const std::vector<std::string>& quads);
};

/// The nearest pixel inside the picture.
std::string clamped(std::string_view pixel);

/// Quad number `quad` of a cell of halves.
std::string widened(std::string_view cell, int quad);

/// A cell's worth of values.
std::string cell_literal(std::span<const float> values, Form form);

} // namespace upshade
