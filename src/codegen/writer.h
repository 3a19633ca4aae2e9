#pragma once

// What a compute pass hands its kernels to load and store with. An *offset* counts from the first
// pixel that the workgroup keeps, and a *position* from the corner of the feature maps.

#include "codegen/picture.h"
#include "schedule/plan.h"

namespace upshade::codegen {

/// One of the pixels that threads share out.
struct Pixel {
    /// In the order of its region.
    Expr index;
    Expr offset;
    Expr position;
};

/// Tiles and streams differ only in what is virtual here.
class PassWriter {
public:
    /// How neighbouring threads lie. Textures are quickest in squares of 2x2.
    enum class Order { rows, squares };
    using PixelBody = std::function<void(const Pixel&)>;
    using CellBody = std::function<void(const Pixel&, const Expr& cell)>;

    PassWriter(const Plan& of_plan, const Pass& of_pass, Code& into, int thread_count);
    virtual ~PassWriter() = default;

    /// The kept pixels that are worked on at a time, and a halo around them.
    virtual Size region(int halo) const = 0;
    /// Makes earlier writes to shared memory visible.
    virtual void synchronise() = 0;

    int slot(NodeId id) const { return compute.layout.residents.at(id).slot; }
    int halo(NodeId id) const { return compute.layout.residents.at(id).halo; }
    /// Of one of a feature map's cells in shared memory.
    Expr address(NodeId id, const Expr& offset, int cell = 0) const;

    /// Shares out the items 0 to `count` - 1 among the threads.
    void each_item(int count, const Code::LoopBody& body);
    /// Shares out the kept pixels and a halo around them.
    void each_pixel(int halo, Order order, const PixelBody& body);
    /// The same, for loads: spare threads repeat the last pixel, so no load waits on a branch.
    void each_pixel_unguarded(int halo, Order order, const PixelBody& body);

    /// Shares out the cells of a feature map, over its halo.
    void each_cell(NodeId id, const CellBody& body);

    /// Whether the kept pixels and a halo around them reach beyond the picture.
    Expr reaches_outside(int halo) const;

    /// A plane of the picture or of an earlier pass's result, at a position inside it.
    Expr outside_plane(NodeId id, const Expr& plane, const Expr& position,
                       const Expr& size = given::size);
    /// A cell of the picture or of an earlier pass's result, at a position inside it. The cell
    /// holds `planes` planes, and the rest is zero.
    Expr outside_cell(NodeId id, const Expr& cell, int planes, const Expr& position);
    Expr outside_cell(NodeId id, int cell, const Expr& position);
    /// The cell that zero padding stands for.
    Expr zero_cell(NodeId id, int cell) const;
    /// Packs vectors of four floats into the cells from `first` on. Missing ones are zero.
    void store_quads(Number storage, const Expr& first, int cells, const std::vector<Expr>& quads);

    const Plan& plan;
    const Pass& pass;
    Code& code;
    /// Those that share the work, which count from 0 as given::thread.
    const int threads;
    const Problem& problem = plan.problem;
    const ComputePass& compute = *pass.compute();
    const SharedMemory& memory = compute.memory;
    const Picture picture{problem.input()};

private:
    /// Where the feature map's slot is counted from.
    virtual Expr pixel_address(NodeId id, const Expr& offset) const = 0;
    /// Of pixel number `index` of a region.
    virtual Expr offset_of(const Expr& index, int halo, Order order) = 0;

    Pixel declare_pixel(const Expr& index, int halo, Order order);
};

/// The nearest position inside the feature maps.
Expr clamped(const Expr& position);
/// Vector number `quad` of a feature map, from the cell of halves that holds it.
Expr widened(const Expr& cell, int quad);
/// A cell's worth of values.
Expr cell_literal(std::span<const float> values, Number number);

} // namespace upshade::codegen
