#pragma once

// The code that the kernels of kernels/matrices.h share.

#include "codegen/kernels/convolution.h"
#include "kernels/matrices.h"

namespace upshade::codegen {

class MatrixUnitWriter : public ConvolutionWriter {
public:
    using ConvolutionWriter::ConvolutionWriter;

protected:
    Expr sum(int row, int out) const { return variable(sums_type, "sum", row, out); }
    /// Matrices address shared memory in its own elements.
    Expr elements(const Expr& cells) const;

    /// Sets `x` to the matrix of pixels at `first`, rectified as the loop wants it.
    void load_pixels(const Expr& x, const Loop& loop, const Expr& first) const;
    /// Loads the group's constants. `first` gives the cell of those that lie this far into one of
    /// the channel vectors.
    void load_constants(const std::function<Expr(int vector, int cell)>& first) const;
    /// Finishes one row of sums, and stores it from the cell `top` + `offset` on.
    void store_row(int row, const Expr& top, int offset) const;

    const MatrixChoices& matrices = task.matrices;
    const MatrixShape shape = matrices.shape;
    const int across = matrices.across;
    const int lanes = problem.machine.subgroup;
    const Type pixels_type = arithmetic.int8() ? byte_pixels : half_pixels;
    const Type weights_type = arithmetic.int8() ? byte_weights : half_weights;
    /// The sums once they are floats, and as they are gathered.
    const Type results_type = matrices.wide_sums ? float_sums : half_sums;
    const Type sums_type = arithmetic.int8() ? int_sums : results_type;
    /// Elements of shared memory in a cell, and in K channels.
    const int per_cell = cell_bytes / problem.machine.element_bytes();
    const int depth_elements = matrices.depth_bytes / problem.machine.element_bytes();

private:
    void each_element(const Expr& matrix, const Code::LoopBody& body) const;
    /// Where this subgroup lays its results out as floats.
    Expr repacking_cell() const;
    /// Packs those, for the pixels from the cell `first` on.
    void repack(const Expr& first) const;
};

} // namespace upshade::codegen
