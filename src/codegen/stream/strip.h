#pragma once

// What the files that write a streamed pass share.

#include "codegen/writer.h"
#include "kernels/stream.h"

namespace upshade::codegen {

/// In a strip, given::origin is in the row that a step computes in this tick.
class StripWriter : public PassWriter {
public:
    using PassWriter::PassWriter;

    Size region(int halo) const override { return {stream.width(halo), 1}; }
    /// A step reads only the rows of earlier ticks.
    void synchronise() override {}

    /// Where a row of a feature map lies in its ring, counted from the map's slot.
    Expr ring_place(NodeId id, const Expr& row) const {
        return fn::ring(row, stream.rings.at(id).rows) * problem.cells_of(id);
    }

    const StreamPass& stream = *pass.stream();

private:
    Expr pixel_address(NodeId id, const Expr& offset) const override {
        return fn::cell_at(offset) + ring_place(id, given::origin.y());
    }
    Expr offset_of(const Expr& index, int halo, Order) override {
        return int2(plus(index, -halo), 0);
    }
};

/// The variables of a streamed pass that outlive a tick.
namespace strip {
inline const Expr team = named(int1, "team");
inline const Expr lane = named(int1, "lane");

// The strip's first kept column, and the rows that the workgroup keeps of it.
inline const Expr left = named(int1, "left");
inline const Expr top = named(int1, "top");
inline const Expr bottom = named(int1, "bottom");
/// Whether it reaches beyond the picture's side.
inline const Expr bordered = named(bool1, "bordered");

// A team's timing.
inline const Expr lag = named(int1, "lag");
inline const Expr halo = named(int1, "halo");
inline const Expr radius = named(int1, "radius");
/// The first row that it starts sums for.
inline const Expr highest_row = named(int1, "highest_row");
/// In which it is given the picture's first row again.
inline const Expr edge_tick = named(int1, "edge_tick");

// A team's addresses. Where teams of several steps differ in nothing else, they share their text.
inline const Expr first_weight = named(int1, "first_weight");
inline const Expr last_weight = named(int1, "last_weight");
inline const Expr constants = named(int1, "constants");
inline const Expr from = named(int1, "from");
inline const Expr column = named(int1, "column");
inline const Expr to = named(int1, "to");
} // namespace strip

/// How a pass that skips calm areas shares out the rows of all strips, laid end to end.
struct BusyRows {
    StripWriter& writer;
    /// From one strip's first row to the next one's.
    Expr strip_rows;
    /// What it costs to start walking, in rows.
    int starting_rows;

    /// Declares the workgroup's first row and the first after, so that each gets as many busy ones.
    /// All threads take part, and shared memory must be free.
    Expr declare_share() const;
    /// Narrows the variable `rows`, in the strip of this number, to its first run of busy ones.
    void narrow_to_run(const Expr& index, const Expr& rows) const;
};

/// One of the matrices that teams keep in registers.
Expr held_matrix(HeldMatrices::Kind kind, int index);

/// Declares the team's variables and its sums, and loads its weights.
void set_up_teams(StripWriter& writer);

/// Passes each team's values of these variables through the rings' memory. A compiler that is short
/// of registers would otherwise work them out again in every tick.
void pin_in_registers(StripWriter& writer, std::vector<Expr> variables);

/// Sets the addresses for team number `member` of the task.
void write_addresses(StripWriter& writer, const Task& task, const Expr& member);

/// One tick of one of the task's teams, which completes `row`.
void write_team_tick(StripWriter& writer, const Task& task, const Expr& row);

} // namespace upshade::codegen
