#pragma once

// The code that the portable kernels of kernels/columns.h share.

#include "codegen/kernels/convolution.h"
#include "kernels/columns.h"

namespace upshade::codegen {

class ColumnWriter : public ConvolutionWriter {
public:
    using ConvolutionWriter::ConvolutionWriter;
    virtual ~ColumnWriter() = default;

    void write() const;

protected:
    /// Some of the loops that fill the sums, from the barrier before them on.
    virtual void write_loops(std::span<const Loop> some) const = 0;
    /// Whether they end in a barrier, after which results may replace the inputs.
    virtual bool ends_in_barrier() const = 0;
    /// Four channels of one of the convolution's channel vectors.
    virtual Expr constant(Type type, int vector, int quad) const = 0;

    /// Whether a thread has pixels to compute.
    Expr working() const { return given::thread < split.team_threads * split.teams(); }
    /// The cell of input in one of the rows that a thread's own see.
    static Expr input_cell(int row) { return named(uint4, fmt::format("in{}", row)); }
    /// Declares those from shared memory, from address `top` down.
    void load_column(const Loop& loop, const Expr& top) const;

    /// Nothing for a block that is left out.
    using Blocks = std::function<std::optional<Expr>(int row, int input_quad, int output_quad)>;
    /// Adds their products with the blocks of weights to the sums.
    void multiply(const Loop& loop, const Blocks& blocks) const;

    const int quads = split.group_channels / 4;
    // What `write` declares: a thread's channels, its first pixel, and where its window starts.
    const Expr group = named(int1, "group");
    const Expr offset = named(int2, "offset");
    const Expr corner = named(int1, "corner");

private:
    Expr sum(int row, int quad) const { return variable(sum_type_, "sum", row, quad); }
    Expr unpacked(const Loop& loop, const Function& widen, int row, int quad) const;
    void unpack(const Loop& loop, int first_quad, int end_quad) const;
    void unpack_winograd(const Loop& loop, int first_quad, int end_quad) const;
    void add_block(const Loop& loop, const Expr& w, int window_row, int in, int out) const;
    void accumulate(std::span<const Loop> some) const;
    void accumulate_all() const;
    Expr border_inputs(const Expr& quad, const Expr& at) const;
    void add_terms_of_row(const Expr& row) const;
    void store_results() const;

    const Type sum_type_ = arithmetic.int8() ? int4 : arithmetic.fp32_sums() ? float4 : real4;
    /// Each iteration has partial sums of its own.
    const bool partial_ = arithmetic.accumulation != Accumulation::plain;
};

} // namespace upshade::codegen
