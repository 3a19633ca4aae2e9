#pragma once

// A convolution in a streamed pass. Each team is one subgroup, which loads its weights into
// registers once. In each tick it reads one row of its input, adds that to every row of sums whose
// window holds it, and stores the row that this completes.

#include "kernels/matrices.h"

namespace upshade {

/// Matrices that last from tick to tick. Teams of different steps share the variables of one type,
/// since a compiler would otherwise give every subgroup registers for all of them.
struct HeldMatrices {
    std::string_view type;
    int count = 0;
    /// Of one matrix.
    int bytes = 0;
    bool int8 = false;
};

std::string held_name(std::string_view type, int index);

class StreamTask : public MatrixUnitTask {
public:
    /// The strip's width is cut into this many parts. A team has at least one matrix of channels.
    StreamTask(const Problem& of, StepId step_id, Workgroup strip, int parts, int most_channels);

    /// Of one team in a tick: the `cycles` of one of a core's matrix units, and the `registers`
    /// that all of its matrices of pixels would take.
    TaskCost cost(const GpuProfile& gpu) const override;
    Packed pack() const override;
    int rows() const override { return 0; }

    int teams() const { return split.teams(); }
    int radius() const { return radius_; }
    /// Whether it has to be given the picture's first row again for each row above it.
    bool repeats_edge() const { return radius_ > 0 && work.conv.padding == Padding::edge; }
    HeldMatrices held_weights() const;
    HeldMatrices held_sums() const;

    /// The variables that the teams of all steps differ in. Where they differ in nothing else,
    /// `write` gives the same text, and one copy of it serves them all.
    static constexpr std::array places{"first_weight", "last_weight", "constants",
                                       "from",         "column",      "to"};
    /// Sets those for this step's team number `member`, `first_weight` and `last_weight` among
    /// them.
    void write_places(TileWriter& writer, Placement placement) const;
    /// One tick, which completes `row`. The strip's first kept pixel is in column `left`, and
    /// `bordered` holds if it reaches beyond the picture's side.
    void write(TileWriter& writer, Placement placement) const override;

private:
    std::string describe_teams() const override;
    Number constant_number() const override { return wide_sums ? Number::single : Number::half; }
    int turn_cells(const Loop& /*loop*/) const override { return 0; }
    void write_padding(TileWriter& writer) const;
    void write_column(TileWriter& writer, int column) const;

    /// Of M pixels, for one team.
    int columns_ = workgroup.computed.width / shape.m / split.parts;
    int radius_ = window / 2;
};

} // namespace upshade
